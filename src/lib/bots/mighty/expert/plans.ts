import type { Move } from '$lib/games/game';
import { DECK, JOKER, KITTY_SIZE, SUITS, addCard, emptySet, mightyFor } from '$lib/games/mighty/cards';
import { suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { contractRange } from '$lib/games/mighty/phases/exchange';
import { Kind, NO_MOVE, PASS, argumentOf, contract, discard, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import type { View } from '$lib/games/mighty/view';
import type { Plan } from '../../search/decision';
import { planExchange } from '../exchange';
import { expectedPoints } from '../hand-value';
import { prospectOf } from '../prospect';
import { STYLES } from '../style';
import { best } from '../weigh';
import { keepingWorth } from './quick-exchange';

export interface Line extends Plan {
  /** The seat's next moves, which nobody can interrupt. */
  steps: Move[];
}

/** A trump is worth a look if it promises within this many points of the best. */
const NEAR_BEST = 1.5;
const HIGHEST_JUMP = 2;
/** Discards are chosen among this many cards: in the likeliest trump, and in another. */
const SPARE_CARDS = [7, 5];

const lineOf = (move: Move): Line => ({ moves: [move], steps: [move] });

function likelyTrumps({ options, hand }: View): Trump[] {
  const points = (trump: Trump): number => expectedPoints(hand, trump);
  const most = Math.max(...trumpsUnder(options).map(points));
  return trumpsUnder(options).filter((trump) => points(trump) >= most - NEAR_BEST);
}

function subsets(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => subsets(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

/** The remaining discards, then the contract in this trump that looks best with them. */
function exchangeLine(view: View, trump: Trump, cards: readonly Card[]): Line {
  const { options } = view;
  const kept = view.hand.filter((card) => !cards.includes(card));
  const points = expectedPoints(kept, trump, {
    cards: [...view.discards, ...cards],
    countFor: options.discardsCountFor,
  });
  const [least, most] = contractRange(options, view.bid?.move ?? NO_MOVE, trump);
  const numbers = Array.from({ length: most - least + 1 }, (_, extra) => least + extra);
  const number = best(numbers, (number) => prospectOf(options, points, trump, number).score);
  return { moves: cards.map(discard), steps: [...cards.map(discard), contract(trump, number)] };
}

function discardLines(view: View, everyMove: boolean): Line[] {
  const hand = emptySet();
  for (const card of view.hand) addCard(hand, card);
  const count = KITTY_SIZE - view.discards.length;
  const spareIn = (trump: Trump): Card[] => {
    const worth = (card: Card): number => keepingWorth(view.options, hand, trump, card);
    return [...view.hand].sort((one, other) => worth(one) - worth(other));
  };
  const clubs = planExchange(view, STYLES.club);
  const usual = trumpOf(clubs.contract);
  const usualCards = clubs.discards.slice(view.discards.length);
  const trumps = new Set([usual, trumpOf(view.bid?.move ?? NO_MOVE), ...likelyTrumps(view)]);
  const lines = [exchangeLine(view, usual, usualCards)];
  for (const trump of trumps) {
    const sets = subsets(spareIn(trump).slice(0, SPARE_CARDS[Number(trump !== usual)]), count);
    const isNew = (cards: Card[]): boolean => trump !== usual || cards.some((card) => !usualCards.includes(card));
    lines.push(...sets.filter(isNew).map((cards) => exchangeLine(view, trump, cards)));
  }
  const untried = view.hand.filter((card) => everyMove && !lines.some((line) => line.moves.includes(discard(card))));
  return [...lines, ...untried.map((card) => exchangeLine(view, usual, [card, ...usualCards.slice(0, count - 1)]))];
}

/** The best two missing cards of each suit, the masters, and one's own Mighty, which makes a secret solo. */
function likelyFriends(view: View): Card[] {
  const mighty = mightyFor(trumpOf(view.contract ?? NO_MOVE));
  const missing = DECK.filter((card) => card !== mighty && !view.hand.includes(card) && !view.discards.includes(card));
  return [mighty, JOKER, ...SUITS.flatMap((suit) => missing.filter((card) => suitOf(card) === suit).slice(-2))];
}

function likelyMoves(view: View): Move[] {
  const { legal, phase } = view;
  if (phase === 'friend') {
    const cards = likelyFriends(view);
    return legal.filter((move) => kindOf(move) !== Kind.friendCard || cards.includes(argumentOf(move)));
  }
  if (phase !== 'auction' && phase !== 'runPoll' && phase !== 'contract') return legal;
  const trumps = likelyTrumps(view);
  if (phase === 'contract') trumps.push(trumpOf(view.bid?.move ?? NO_MOVE));
  const isJump = (move: Move): boolean => phase === 'auction' && legal.includes(move - HIGHEST_JUMP - 1);
  return legal.filter((move) => move === PASS || (trumps.includes(trumpOf(move)) && !isJump(move)));
}

/** What the search compares. The first line begins with `usual`, which is `club`'s move. */
export function linesFor(view: View, usual: Move, everyMove: boolean): Line[] {
  if (view.phase === 'discard') return discardLines(view, everyMove);
  return [usual, ...(everyMove ? view.legal : likelyMoves(view)).filter((move) => move !== usual)].map(lineOf);
}
