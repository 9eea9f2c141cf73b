import { NOBODY, type Move, type Seat } from '../game';
import type { Problem } from '$lib/core/problem';
import { NO_CARD, NO_TRUMP, SET_SIZE, addCard, cardsIn, hasCard } from './cards';
import type { Card, Suit, Trump } from './cards';
import type { Deal } from './deal';
import { layoutOf, type Layout } from './layout';
import { NO_MOVE } from './moves';
import type { Options } from './options';

export const PHASES = [
  'draft',
  'throwIn',
  'runPoll',
  'auction',
  'kill',
  'discard',
  'contract',
  'friend',
  'tricks',
  'over',
  'thrownIn',
] as const;
export type Phase = (typeof PHASES)[number];

/** One phase's rules, for the seat to move. */
export interface PhaseRules {
  legal(state: State): Move[];
  apply(state: State, move: Move): void;
  /** Finds the words for a move that is not legal. They tell nothing that the seat does not know. */
  whyIllegal(state: State, move: Move): Problem;
}

/** Something said aloud before the exchange: a redeal, a run, a bid or a pass. */
export interface Call {
  seat: Seat;
  move: Move;
}

/** A card that the declarer named, and who died of it. */
export interface Kill {
  card: Card;
  /** Null for a miss. */
  dead: Seat | null;
}

/**
 * Flat numbers in arrays of fixed length, so that playing a card allocates nothing.
 * A `readonly` list is replaced and never changed, so copies share it.
 */
export interface State {
  options: Options;
  layout: Layout;
  deal: Deal;
  phase: Phase;
  toMove: Seat;
  /** A card set for each seat, end to end. */
  hands: number[];
  /** A bit for each seat that is dead or sits out. */
  out: number;
  /** By seat: the next player clockwise. */
  nextPlayer: readonly Seat[];
  /** The draft's moves so far, the dealer's first. */
  takes: readonly Move[];
  kills: readonly Kill[];
  /** By seat: the cards that it drafted, or got from the pool, in that order. */
  received: readonly (readonly Card[])[];
  /** What the declarer takes, or has taken. */
  kitty: readonly Card[];
  discards: readonly Card[];
  calls: readonly Call[];
  /** A bit for each seat that is out of the auction or the run poll. */
  passed: number;
  /** The highest bid or the run, and who made it. */
  bid: Move;
  declarer: Seat;
  /** 0 until the final contract is stated. */
  contract: number;
  trump: Trump;
  mighty: Card;
  killer: Card;
  redKiller: Card;
  friendCall: Move;
  /** NOBODY in a solo, and until a friend by trick is decided. */
  friend: Seat;
  friendRevealed: boolean;
  /** The first `played` are the cards so far. */
  plays: Move[];
  played: number;
  /** The current trick, from 0, and how many cards lie in it. */
  trick: number;
  place: number;
  /** Who leads each trick, and so who won the one before. */
  leaders: Seat[];
  ledSuit: Suit;
  /** The joker that the lead has called, or NO_CARD. */
  calledJoker: Card;
  /** Who is winning the current trick, with what strength, and the point cards in it. */
  winner: Seat;
  winningStrength: number;
  trickPoints: number;
  /** Points won in tricks, by seat. At two seats, the tricks. */
  points: number[];
}

export function seatsAt({ seats }: Pick<Layout, 'seats'>): Seat[] {
  // Not `Array.from`, which would be a quarter of the time that a bot's hand takes.
  const all: Seat[] = [];
  while (all.length < seats) all.push(all.length);
  return all;
}

/** For each seat, the next one clockwise that is not out. */
export function nextPlayers(seats: number, out: number): Seat[] {
  return seatsAt({ seats }).map((seat) => {
    do seat = (seat + 1) % seats;
    while ((out >> seat) & 1);
    return seat;
  });
}

/** The dealt cards, before anyone is asked anything. */
export function layOut(options: Options, deal: Deal): State {
  const layout = layoutOf(options);
  const hands = new Array<number>(layout.seats * SET_SIZE).fill(0);
  let out = 0;
  deal.hands.forEach((cards, seat) => {
    for (const card of cards) addCard(hands, card, seat * SET_SIZE);
    if (cards.length === 0 && layout.sitters > 0) out |= 1 << seat;
  });
  return {
    options,
    layout,
    deal,
    phase: layout.drafts ? 'draft' : 'throwIn',
    toMove: deal.dealer,
    hands,
    out,
    nextPlayer: nextPlayers(layout.seats, out),
    takes: [],
    kills: [],
    received: deal.hands.map(() => []),
    kitty: deal.kitty,
    discards: [],
    calls: [],
    passed: out,
    bid: NO_MOVE,
    declarer: NOBODY,
    contract: 0,
    trump: NO_TRUMP,
    mighty: NO_CARD,
    killer: NO_CARD,
    redKiller: NO_CARD,
    friendCall: NO_MOVE,
    friend: NOBODY,
    friendRevealed: false,
    plays: new Array<Move>(layout.players * layout.tricks).fill(NO_MOVE),
    played: 0,
    trick: 0,
    place: 0,
    leaders: new Array<Seat>(layout.tricks + 1).fill(NOBODY),
    ledSuit: 0,
    calledJoker: NO_CARD,
    winner: NOBODY,
    winningStrength: 0,
    trickPoints: 0,
    points: new Array<number>(layout.seats).fill(0),
  };
}

/** Field by field, in the order of `layOut`: a spread gives the copy another shape, which slows every playout. */
export function copyState(state: State): State {
  return {
    options: state.options,
    layout: state.layout,
    deal: state.deal,
    phase: state.phase,
    toMove: state.toMove,
    hands: state.hands.slice(),
    out: state.out,
    nextPlayer: state.nextPlayer,
    takes: state.takes,
    kills: state.kills,
    received: state.received,
    kitty: state.kitty,
    discards: state.discards,
    calls: state.calls,
    passed: state.passed,
    bid: state.bid,
    declarer: state.declarer,
    contract: state.contract,
    trump: state.trump,
    mighty: state.mighty,
    killer: state.killer,
    redKiller: state.redKiller,
    friendCall: state.friendCall,
    friend: state.friend,
    friendRevealed: state.friendRevealed,
    plays: state.plays.slice(),
    played: state.played,
    trick: state.trick,
    place: state.place,
    leaders: state.leaders.slice(),
    ledSuit: state.ledSuit,
    calledJoker: state.calledJoker,
    winner: state.winner,
    winningStrength: state.winningStrength,
    trickPoints: state.trickPoints,
    points: state.points.slice(),
  };
}

export function isOut(state: Pick<State, 'out'>, seat: Seat): boolean {
  return ((state.out >> seat) & 1) === 1;
}

/** Every player, clockwise from the first at or after this seat. */
export function playersFrom({ layout, out }: Pick<State, 'layout' | 'out'>, first: Seat): Seat[] {
  return seatsAt(layout)
    .map((step) => (first + step) % layout.seats)
    .filter((seat) => !isOut({ out }, seat));
}

export function holds(state: State, seat: Seat, card: Card): boolean {
  return hasCard(state.hands, card, seat * SET_SIZE);
}

/** NOBODY if the card is in no hand. */
export function holderOf(state: State, card: Card): Seat {
  for (let seat = 0; seat < state.layout.seats; seat++) if (holds(state, seat, card)) return seat;
  return NOBODY;
}

export function handOf(state: State, seat: Seat): Card[] {
  return cardsIn(state.hands, seat * SET_SIZE);
}

export function receive(state: State, seat: Seat, cards: readonly Card[]): void {
  for (const card of cards) addCard(state.hands, card, seat * SET_SIZE);
  state.received = state.received.map((earlier, other) => (other === seat ? [...earlier, ...cards] : earlier));
}

export function finish(state: State, phase: 'over' | 'thrownIn'): void {
  state.phase = phase;
  state.toMove = NOBODY;
}
