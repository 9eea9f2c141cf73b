import type { Move } from '$lib/games/game';
import { NO_TRUMP, isPointCard, suitOf } from '$lib/games/mighty/cards';
import { Kind, kindOf, numberOf, trumpOf } from '$lib/games/mighty/moves';
import type { State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { biddableLength } from '../bidding';
import { expectedPoints } from '../hand-value';
import { mannerlyMoves } from '../manners';
import { prospectOf } from '../prospect';
import { readingOf } from '../reading';
import { STYLES } from '../style';
import type { Memory } from './cards/memory';
import { listing } from './cards/network';
import { listPlays, listedAs, networkFor } from './cards/policy';
import { STRONG } from './characters';

// How odd a move looks to a good player, as the score by which it must outdo the natural one to be made.

/** For each level that a bid skips, and for each trump that it is short of. */
const JUMP = 0.5;
const SHORT_SUIT = 2.5;
/** For a bid that looks sure to fail, falling to nothing at even odds. A failure is the friend's loss too. */
const RASH = 1.5;
/** For each unit of log-odds by which the trained policy prefers another card. */
const DISFAVOUR = 0.02;
/** For a card that a partner would wince at. */
const ILL_MANNERED = 0.2;
/**
 * For such a card that is a defender's point on the declarer's trick. While the friend is secret it poses as the friend,
 * which simulated players always believe and people do not.
 */
const GIFT = { open: 0.8, posing: 2 };
/** For a card that has a twin at least as good. Only an assessment spends samples on those. */
export const TWIN = 3;

/** Of any move before the first lead. */
export function oddityOf({ options, hand, legal }: View, move: Move): number {
  if (kindOf(move) !== Kind.bid) return 0;
  const trump = trumpOf(move);
  const skipped = legal.filter(
    (other) => kindOf(other) === Kind.bid && trumpOf(other) === trump && other < move,
  ).length;
  const lacking =
    trump === NO_TRUMP ? 0 : biddableLength(options) - hand.filter((card) => suitOf(card) === trump).length;
  const { chance } = prospectOf(options, expectedPoints(options, hand, trump), trump, numberOf(move));
  return JUMP * skipped + SHORT_SUIT * Math.max(0, lacking) + RASH * Math.max(0, 1 - 2 * chance);
}

/** Of each legal play. `state` is any that fits the view. */
export function cardOddities(view: View, state: State, memory: Memory): [Move, number][] {
  const reading = readingOf(view, STYLES.club);
  const { role, winner, declarer } = reading.position;
  const mannerly = mannerlyMoves(reading);
  const mayGive = role === 'defender' && winner === declarer;
  const gift = view.friendRevealed ? GIFT.open : GIFT.posing;
  const count = listPlays(state, memory);
  const { moves, worths } = listing;
  const best = count === 1 ? 0 : networkFor(STRONG, state).weigh(count);
  return view.legal.map((move) => {
    const play = listedAs(move, count);
    const disfavour = play < 0 ? 0 : DISFAVOUR * (worths[best] - worths[play]);
    const isMannerly = mannerly.some((other) => listedAs(other, count) === play);
    const rudeness = isMannerly ? 0 : mayGive && isPointCard(move) ? gift : ILL_MANNERED;
    return [move, disfavour + rudeness + (moves[play] === move ? 0 : TWIN)];
  });
}
