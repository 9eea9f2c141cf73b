import { ACE, JOKER, KING, NO_TRUMP, QUEEN, SUITS, cardOf, countPoints, isJoker } from '$lib/games/mighty/cards';
import { jokerOfColour, mightyFor, suitOf, type Card, type Suit, type Trump } from '$lib/games/mighty/cards';
import { killerOf, layoutOf } from '$lib/games/mighty/layout';
import { USUAL_OPTIONS, type Options } from '$lib/games/mighty/options';
import stored from './hand-weights.json';
import { best } from './weigh';

/**
 * The points that each trait adds for the declarer's side, in the order of `handTraits`. By the number of hands dealt,
 * then: in a suit and in no-trump before the kitty, and the same after it.
 */
const WEIGHTS: Record<number, number[][]> = stored;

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

/** Of two jokers, the one that outranks the trumps. */
export function strongJoker({ jokers }: Options, trump: Trump): Card {
  return jokers === 2 ? jokerOfColour(trump) : JOKER;
}

export function handTraits(
  options: Options,
  hand: readonly Card[],
  trump: Trump,
  discards: readonly Card[],
): Record<string, number> {
  const has = (card: Card): number => Number(hand.includes(card));
  const mighty = mightyFor(trump);
  const joker = has(strongJoker(options, trump));
  const trumps = hand.filter((card) => suitOf(card) === trump);
  const sides = SUITS.filter((suit) => suit !== trump).map((suit) => ({
    cards: hand.filter((card) => suitOf(card) === suit && card !== mighty),
    run: topRun(hand, suit, trump, discards).length,
  }));
  const total = (count: (side: (typeof sides)[number]) => number): number =>
    sides.reduce((sum, side) => sum + count(side), 0);
  const { friendBarred, discardsCountFor } = options;
  const { drafts, hasFriend } = layoutOf(options);
  const buried = drafts ? 0 : discards.length === 0 ? null : countPoints(discards);
  const lacksBarred = has(mighty) ? 1 - joker : friendBarred === 'jokerAndMighty' ? 2 - joker / 2 : 0;
  return {
    base: 1,
    mighty: has(mighty),
    joker,
    bothMasters: has(mighty) * joker,
    killer: has(killerOf(options, trump)),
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
    banked: discardsCountFor === 'declarer' ? (buried ?? 0) : 0,
    lost: discardsCountFor === 'defenders' ? (buried ?? 1) : 0,
    cannotCallMaster: hasFriend && friendBarred !== 'none' ? lacksBarred : 0,
    secondJoker: options.jokers === 2 ? hand.filter(isJoker).length - joker - 0.5 : 0,
  };
}

/** Which weights judge a hand. Once the kitty is taken, the dead seats no longer matter. */
export function columnOf(options: Options, trump: Trump, isExchanged: boolean): [hands: number, column: number] {
  const { players, kills } = layoutOf(options);
  return [isExchanged ? players : players + kills, 2 * Number(isExchanged) + Number(trump === NO_TRUMP)];
}

/** The points, or at two seats the tricks, that this hand's side can expect. With no discards, the kitty is to come. */
export function expectedPoints(
  options: Options,
  hand: readonly Card[],
  trump: Trump,
  discards: readonly Card[] = [],
): number {
  const [hands, column] = columnOf(options, trump, discards.length > 0);
  const traits = Object.values(handTraits(options, hand, trump, discards));
  return WEIGHTS[hands][column].reduce((sum, weight, at) => sum + weight * traits[at], 0);
}

/** The suit in which this hand would do best as declarer. */
export function bestTrump(hand: readonly Card[], options = USUAL_OPTIONS): Trump {
  return best(SUITS, (suit) => expectedPoints(options, hand, suit));
}
