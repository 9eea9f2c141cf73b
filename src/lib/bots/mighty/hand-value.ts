import { ACE, JOKER, KING, NO_TRUMP, QUEEN, SUITS, cardOf, countPoints } from '$lib/games/mighty/cards';
import { killerFor, mightyFor, suitOf, type Card, type Suit, type Trump } from '$lib/games/mighty/cards';
import { best, weigh } from './weigh';

/** The points that each trait adds for the declarer's side: before the kitty and after it, in a suit and in no-trump. */
const WEIGHTS = {
  base: [6.31, 2.64, 6.95, 4.04],
  mighty: [1.56, 1.89, 2.59, 3.23],
  joker: [2.53, 2.94, 3.09, 3.67],
  bothMasters: [-0.37, -0.58, -0.51, -0.73],
  killer: [0.4, 0.67, 0.57, 0.64],
  trumps: [1.05, 1.2, 0, 0],
  trumpsOverFive: [-0.2, -0.28, 0, 0],
  trumpAce: [1.08, 1.25, 0, 0],
  trumpKing: [0.75, 0.86, 0, 0],
  trumpQueen: [0.28, 0.35, 0, 0],
  trumpPoints: [0.27, 0.3, 0, 0],
  sideTops: [0.78, 0.95, 0.95, 0.96],
  sideRuns: [0.64, 0.51, 0.72, 0.78],
  sidePoints: [0.17, 0.26, 0.46, 0.55],
  longCards: [0.02, 0.07, 0.45, 0.46],
  voids: [0.15, 0.6, 0.42, 0.45],
  banked: [0, 0.29, 0, 0.52],
  lost: [-0.57, -0.66, -0.84, -0.7],
};

export type HandTraits = Record<keyof typeof WEIGHTS, number>;

const COLUMNS = WEIGHTS.base.map(
  (_, index) => Object.fromEntries(Object.entries(WEIGHTS).map(([name, row]) => [name, row[index]])) as HandTraits,
);

/** The declarer's discards, and whose points they are. */
export interface Buried {
  cards: readonly Card[];
  countFor: 'declarer' | 'defenders';
}

const NOTHING_BURIED: Buried = { cards: [], countFor: 'declarer' };

/** The cards of a suit that no other hand can beat in that suit, from the top. The Mighty stands apart. */
export function topRun(hand: readonly Card[], suit: Suit, trump: Trump, gone: readonly Card[] = []): Card[] {
  const run: Card[] = [];
  for (let rank = ACE; rank >= 0; rank--) {
    const card = cardOf(suit, rank);
    if (card === mightyFor(trump) || gone.includes(card)) continue;
    if (!hand.includes(card)) break;
    run.push(card);
  }
  return run;
}

export function handTraits(hand: readonly Card[], trump: Trump, buried: Buried): HandTraits {
  const has = (card: Card): number => Number(hand.includes(card));
  const mighty = mightyFor(trump);
  const trumps = hand.filter((card) => suitOf(card) === trump);
  const sides = SUITS.filter((suit) => suit !== trump).map((suit) => ({
    cards: hand.filter((card) => suitOf(card) === suit && card !== mighty),
    run: topRun(hand, suit, trump, buried.cards).length,
  }));
  const total = (count: (side: (typeof sides)[number]) => number): number =>
    sides.reduce((sum, side) => sum + count(side), 0);
  const buriedPoints = buried.cards.length === 0 ? null : countPoints(buried.cards);
  return {
    base: 1,
    mighty: has(mighty),
    joker: has(JOKER),
    bothMasters: has(mighty) * has(JOKER),
    killer: has(killerFor(trump)),
    trumps: trumps.length,
    trumpsOverFive: Math.max(0, trumps.length - 5),
    trumpAce: has(cardOf(trump, ACE)),
    trumpKing: has(cardOf(trump, KING)),
    trumpQueen: has(cardOf(trump, QUEEN)),
    trumpPoints: countPoints(trumps),
    sideTops: total(({ run }) => Math.min(run, 1)),
    sideRuns: total(({ run }) => Math.max(0, run - 1)),
    sidePoints: total(({ cards }) => countPoints(cards)),
    longCards: total(({ cards, run }) => (run > 0 ? Math.max(0, cards.length - 3) : 0)),
    voids: total(({ cards }) => Number(cards.length === 0)),
    banked: buried.countFor === 'declarer' ? (buriedPoints ?? 0) : 0,
    lost: buried.countFor === 'defenders' ? (buriedPoints ?? 1) : 0,
  };
}

/** The points that declarer and friend can expect from these ten cards. With nothing buried, the kitty is to come. */
export function expectedPoints(hand: readonly Card[], trump: Trump, buried = NOTHING_BURIED): number {
  const column = (trump === NO_TRUMP ? 2 : 0) + (buried.cards.length > 0 ? 1 : 0);
  return weigh(handTraits(hand, trump, buried), COLUMNS[column]);
}

/** The suit in which this hand would do best as declarer. */
export function bestTrump(hand: readonly Card[]): Trump {
  return best(SUITS, (suit) => expectedPoints(hand, suit));
}
