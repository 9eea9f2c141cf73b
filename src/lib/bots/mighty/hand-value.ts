import { ACE, JOKER, KING, NO_TRUMP, QUEEN, SUITS, cardOf, countPoints } from '$lib/games/mighty/cards';
import { killerFor, mightyFor, suitOf, type Card, type Suit, type Trump } from '$lib/games/mighty/cards';
import { best, weigh } from './weigh';

/** The points that each trait adds for the declarer's side: before the kitty and after it, in a suit and in no-trump. */
const WEIGHTS = {
  base: [5.95, 2.72, 7.97, 5.52],
  mighty: [1.52, 1.88, 2.65, 3.07],
  joker: [2.11, 2.51, 2.47, 3.04],
  bothMasters: [-0.08, -0.3, -0.26, -0.37],
  killer: [0.48, 0.8, 0.75, 0.71],
  trumps: [1.07, 1.17, 0, 0],
  trumpsOverFive: [-0.19, -0.11, 0, 0],
  trumpAce: [1.04, 1.23, 0, 0],
  trumpKing: [0.68, 0.8, 0, 0],
  trumpQueen: [0.24, 0.27, 0, 0],
  trumpPoints: [0.36, 0.41, 0, 0],
  sideTops: [0.85, 1.05, 0.83, 1.03],
  sideRuns: [0.26, 0.31, 0.82, 0.77],
  sidePoints: [0.15, 0.16, 0.35, 0.35],
  longCards: [-0.06, 0.07, 0.25, 0.33],
  voids: [0.22, 0.44, 0.06, 0.22],
  banked: [0, 0.28, 0, 0.43],
  lost: [-0.64, -0.69, -0.84, -0.58],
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
