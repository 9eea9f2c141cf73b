import type { Move } from '$lib/games/game';
import { KING, NO_TRUMP, isJoker, mightyFor, rankOf, suitOf, type Trump } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { KEEP, Kind, PASS, REDEAL, kindOf, numberOf, trumpOf } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import type { View } from '$lib/games/mighty/view';
import type { Random } from '$lib/core/random';
import { bestTrump, expectedPoints } from './hand-value';
import { prospectOf, stakeOf, type Prospect } from './prospect';
import type { Style } from './style';
import { best } from './weigh';

/** Points that a hand loses when a rival has bid the same suit, and so holds many of its trumps. */
export const SHARED_SUIT = 1;
/** How far above a contested bid a declarer's side ends on average. */
const USUAL_MARGIN = 0.8;
/** Passing before any bid mostly ends in defending, or in a deal that nobody plays. So the first bid is bolder. */
const SILENT_PASS = -1.5;
/** At three seats few hands are worth a contract alone, and a table of careful players would do little but deal. */
const SILENT_PASS_OF_THREE = -3;
export const OPENING_DARING = 0.1;
/** The score that a run must promise, to be worth more than a fresh deal. */
export const RUN_THRESHOLD = 3;

/** What a declarer's side takes on average. */
function usualPoints(options: Options): number {
  return layoutOf(options).drafts ? 8 : 14.5;
}

/** The fewest trumps that a sound bid has. */
export function biddableLength(options: Options): number {
  return layoutOf(options).kills > 0 ? 3 : 4;
}

function isRivals(view: View, trump: Trump): boolean {
  return view.calls.some(
    ({ seat, move }) => seat !== view.seat && kindOf(move) === Kind.bid && trumpOf(move) === trump,
  );
}

function isBiddable(view: View, trump: Trump): boolean {
  const length = view.hand.filter((card) => suitOf(card) === trump).length;
  return trump === NO_TRUMP || length >= biddableLength(view.options) + Number(isRivals(view, trump));
}

function pointsIn(view: View, trump: Trump): number {
  return expectedPoints(view.options, view.hand, trump) - (isRivals(view, trump) ? SHARED_SUIT : 0);
}

/** The mean score of leaving the contract to the highest bidder, who may well call this hand's Mighty or joker. */
export function scoreOfPassing({ bid, options, hand }: Pick<View, 'bid' | 'options' | 'hand'>): number {
  if (bid === null) return options.seats === 3 ? SILENT_PASS_OF_THREE : SILENT_PASS;
  const trump = trumpOf(bid.move);
  const contract = numberOf(bid.move);
  const layout = layoutOf(options);
  const { score } = prospectOf(options, Math.max(usualPoints(options), contract + USUAL_MARGIN), trump, contract);
  const holdsMighty = hand.includes(mightyFor(trump)) && options.friendBarred !== 'jokerAndMighty';
  const holdsJoker = hand.some(isJoker) && options.friendBarred === 'none';
  const friendChance = !layout.hasFriend ? 0 : holdsMighty ? 0.95 : holdsJoker ? 0.4 : 0.05;
  return (score / stakeOf(layout)) * (2 * friendChance - 1);
}

/** A poor hand is kept only if it may be called as friend, may win a trick, or is long enough to bid. */
export function chooseThrowIn(view: View): Move {
  const { hand, options } = view;
  const hasWinner = hand.some((card) => isJoker(card) || rankOf(card) >= KING);
  const mayBid = pointsIn(view, bestTrump(hand, options)) >= usualPoints(options);
  return mayBid || hasWinner ? KEEP : REDEAL;
}

export function chooseRun(view: View): Move {
  return best(view.legal, (move) => {
    if (move === PASS) return RUN_THRESHOLD;
    return prospectOf(view.options, pointsIn(view, trumpOf(move)), trumpOf(move), numberOf(move)).score;
  });
}

export function chooseBid(view: View, style: Style, random: Random): Move {
  const { options, legal } = view;
  const mayPass = legal.includes(PASS);
  const error = (style.misjudgement * (random(201) - 100)) / 100;
  const prospects = new Map<Move, Prospect>();
  for (const move of legal) {
    // Only a bid that pays more, and that cannot be raised after seeing the kitty, is worth a jump.
    const mayJump = options.madeUnit === 'bidAndExtra' && !options.raiseSameTrump;
    if (move === PASS || (legal.includes(move - 1) && !mayJump)) continue;
    const trump = trumpOf(move);
    if (mayPass && !isBiddable(view, trump)) continue;
    prospects.set(move, prospectOf(options, pointsIn(view, trump) + error, trump, numberOf(move)));
  }
  const passing = scoreOfPassing(view);
  const nerve = style.nerve - (view.bid === null ? OPENING_DARING : 0);
  const sound = [...prospects].filter(([, { chance, score }]) => !mayPass || (chance >= nerve && score > passing));
  return sound.length === 0 ? PASS : best(sound, ([, { score }]) => score)[0];
}
