import type { Move, Seat } from '../game';
import { EVERY_CARD, JOKER, NO_TRUMP, RED_JOKER, SUITS, suitOf, type Card, type Suit, type Trump } from './cards';
import { HIGHEST_BID, MOST_SEATS } from './options';

// A move is its kind in the upper bits and an argument in the lower ten. A plain card is its own move.
export const Kind = {
  card: 0,
  leadJoker: 1,
  callJoker: 2,
  keep: 3,
  redeal: 4,
  run: 5,
  pass: 6,
  bid: 7,
  discard: 8,
  contract: 9,
  friendCard: 10,
  friendSeat: 11,
  friendFirst: 12,
  friendNone: 13,
  friendLast: 14,
  takeOpen: 15,
  takeBlind: 16,
  kill: 17,
} as const;

export const NO_MOVE: Move = -1;
export const KEEP: Move = Kind.keep << 10;
export const REDEAL: Move = Kind.redeal << 10;
export const PASS: Move = Kind.pass << 10;
export const FRIEND_FIRST: Move = Kind.friendFirst << 10;
export const FRIEND_NONE: Move = Kind.friendNone << 10;
export const FRIEND_LAST: Move = Kind.friendLast << 10;
export const TAKE_OPEN: Move = Kind.takeOpen << 10;
export const TAKE_BLIND: Move = Kind.takeBlind << 10;

const RUN_NUMBER = 20;

export const leadJoker = (suit: Suit, joker: Card = JOKER): Move =>
  (Kind.leadJoker << 10) | ((joker - JOKER) << 2) | suit;
export const callJoker = (killer: Card): Move => (Kind.callJoker << 10) | killer;
export const run = (trump: Trump): Move => (Kind.run << 10) | (trump << 7) | RUN_NUMBER;
export const bid = (trump: Trump, number: number): Move => (Kind.bid << 10) | (trump << 7) | number;
export const discard = (card: Card): Move => (Kind.discard << 10) | card;
export const contract = (trump: Trump, number: number): Move => (Kind.contract << 10) | (trump << 7) | number;
export const friendCard = (card: Card): Move => (Kind.friendCard << 10) | card;
export const friendSeat = (seat: Seat): Move => (Kind.friendSeat << 10) | seat;
export const kill = (card: Card): Move => (Kind.kill << 10) | card;

export function kindOf(move: Move): number {
  return move >> 10;
}

/** The card or seat that a move names. */
export function argumentOf(move: Move): number {
  return move & 1023;
}

/** Of a bid, a run or a contract. */
export function trumpOf(move: Move): Trump {
  return (move >> 7) & 7;
}

/** Of a bid, a run or a contract. */
export function numberOf(move: Move): number {
  return move & 127;
}

/** The card that a move puts on the table. */
export function cardPlayed(move: Move): Card {
  return kindOf(move) === Kind.leadJoker ? JOKER + (argumentOf(move) >> 2) : argumentOf(move);
}

/** The suit to follow when this move leads. */
export function suitLed(move: Move): Suit {
  return kindOf(move) === Kind.leadJoker ? move & 3 : suitOf(argumentOf(move));
}

/** Every move that can be legal under some options. */
export function everyMove(): Set<Move> {
  const trumps = [...SUITS, NO_TRUMP];
  const numbers = Array.from({ length: HIGHEST_BID }, (_, below) => HIGHEST_BID - below);
  return new Set([
    ...[KEEP, REDEAL, PASS, FRIEND_FIRST, FRIEND_LAST, FRIEND_NONE, TAKE_OPEN, TAKE_BLIND],
    ...EVERY_CARD.flatMap((card) => [card, discard(card), friendCard(card), kill(card), callJoker(card)]),
    ...SUITS.flatMap((suit) => [leadJoker(suit), leadJoker(suit, RED_JOKER)]),
    ...trumps.map(run),
    ...trumps.flatMap((trump) => numbers.flatMap((number) => [bid(trump, number), contract(trump, number)])),
    ...Array.from({ length: MOST_SEATS }, (_, seat) => friendSeat(seat)),
  ]);
}
