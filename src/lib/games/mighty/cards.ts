/** 0 to 3. The jokers count as a fifth suit. */
export type Suit = number;
/** A suit, or NO_TRUMP. */
export type Trump = number;
/** The suit in the upper bits and the rank, 0 for a two to 12 for an ace, in the lower four. */
export type Card = number;
/** Five masks of ranks: one for each suit, and one for the jokers. */
export type CardSet = number[];

export const SPADES: Suit = 0;
export const DIAMONDS: Suit = 1;
export const HEARTS: Suit = 2;
export const CLUBS: Suit = 3;
export const JOKER_SUIT: Suit = 4;
export const NO_TRUMP: Trump = 5;
export const SUITS: readonly Suit[] = [SPADES, DIAMONDS, HEARTS, CLUBS];
export const SET_SIZE = 5;

export const THREE = 1;
export const FIVE = 3;
export const SEVEN = 5;
export const TEN = 8;
export const JACK = 9;
export const QUEEN = 10;
export const KING = 11;
export const ACE = 12;

/** The only joker, or the black one of two. */
export const JOKER: Card = JOKER_SUIT << 4;
export const RED_JOKER: Card = JOKER + 1;
export const NO_CARD: Card = -1;

export function cardOf(suit: Suit, rank: number): Card {
  return (suit << 4) | rank;
}

export function suitOf(card: Card): Suit {
  return card >> 4;
}

export function rankOf(card: Card): number {
  return card & 15;
}

/** The usual 53. A table's own deck is in its `Layout`. */
export const DECK: readonly Card[] = [
  ...SUITS.flatMap((suit) => Array.from({ length: ACE + 1 }, (_, rank) => cardOf(suit, rank))),
  JOKER,
];

export const EVERY_CARD: readonly Card[] = [...DECK, RED_JOKER];

export function isJoker(card: Card): boolean {
  return card >= JOKER;
}

/** Of two jokers, the one of this suit's colour. */
export function jokerOfColour(suit: Suit): Card {
  return suit === DIAMONDS || suit === HEARTS ? RED_JOKER : JOKER;
}

export function isPointCard(card: Card): boolean {
  return rankOf(card) >= TEN;
}

export function countPoints(cards: readonly Card[]): number {
  return cards.filter(isPointCard).length;
}

export function mightyFor(trump: Trump): Card {
  return cardOf(trump === SPADES ? DIAMONDS : SPADES, ACE);
}

export function emptySet(): CardSet {
  return [0, 0, 0, 0, 0];
}

// A set may lie inside a longer array, from `at`: the state keeps all its hands in one.

export function hasCard(set: readonly number[], card: Card, at = 0): boolean {
  return (set[at + (card >> 4)] & (1 << (card & 15))) !== 0;
}

export function addCard(set: number[], card: Card, at = 0): void {
  set[at + (card >> 4)] |= 1 << (card & 15);
}

export function removeCard(set: number[], card: Card, at = 0): void {
  set[at + (card >> 4)] &= ~(1 << (card & 15));
}

/** The cards of a set, in rising order. */
export function cardsIn(set: readonly number[], at = 0): Card[] {
  const cards: Card[] = [];
  for (let suit = 0; suit < SET_SIZE; suit++) {
    for (let ranks = set[at + suit]; ranks !== 0; ranks &= ranks - 1) {
      cards.push(cardOf(suit, 31 - Math.clz32(ranks & -ranks)));
    }
  }
  return cards;
}
