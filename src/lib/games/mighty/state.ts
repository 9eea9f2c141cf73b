import { NOBODY, type Move, type Seat } from '../game';
import { HAND_SIZE, NO_CARD, NO_TRUMP, SEATS, SET_SIZE, addCard, cardsIn, hasCard } from './cards';
import type { Card, Suit, Trump } from './cards';
import type { Deal } from './deal';
import { NO_MOVE } from './moves';
import type { Options } from './options';

export const PHASES = [
  'throwIn',
  'runPoll',
  'auction',
  'discard',
  'contract',
  'friend',
  'tricks',
  'over',
  'thrownIn',
] as const;
export type Phase = (typeof PHASES)[number];

/** Something said aloud before the exchange: a redeal, a run, a bid or a pass. */
export interface Call {
  seat: Seat;
  move: Move;
}

/** Flat numbers in arrays of fixed length, so that playing a card allocates nothing. */
export interface State {
  options: Options;
  dealer: Seat;
  phase: Phase;
  toMove: Seat;
  /** Five card sets, end to end. */
  hands: number[];
  /** As dealt. */
  kitty: Card[];
  discards: Card[];
  calls: Call[];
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
  friendCall: Move;
  /** NOBODY in a solo, and until a first-trick friend is decided. */
  friend: Seat;
  friendRevealed: boolean;
  /** The first `played` are the cards so far. */
  plays: Move[];
  played: number;
  /** Who leads each trick, and so who won the one before. */
  leaders: Seat[];
  ledSuit: Suit;
  jokerCalled: boolean;
  /** Who is winning the current trick, with what strength, and the points in it. */
  winner: Seat;
  winningStrength: number;
  trickPoints: number;
  /** Points won in tricks, by seat. */
  points: number[];
}

/** The dealt cards, before anyone is asked anything. */
export function layOut(options: Options, deal: Deal): State {
  const hands = new Array<number>(SEATS * SET_SIZE).fill(0);
  deal.hands.forEach((cards, seat) => cards.forEach((card) => addCard(hands, card, seat * SET_SIZE)));
  return {
    options,
    dealer: deal.dealer,
    phase: 'throwIn',
    toMove: NOBODY,
    hands,
    kitty: [...deal.kitty],
    discards: [],
    calls: [],
    passed: 0,
    bid: NO_MOVE,
    declarer: NOBODY,
    contract: 0,
    trump: NO_TRUMP,
    mighty: NO_CARD,
    killer: NO_CARD,
    friendCall: NO_MOVE,
    friend: NOBODY,
    friendRevealed: false,
    plays: new Array<Move>(SEATS * HAND_SIZE).fill(NO_MOVE),
    played: 0,
    leaders: new Array<Seat>(HAND_SIZE + 1).fill(NOBODY),
    ledSuit: 0,
    jokerCalled: false,
    winner: NOBODY,
    winningStrength: 0,
    trickPoints: 0,
    points: new Array<number>(SEATS).fill(0),
  };
}

/** Field by field, in the order of `layOut`: a spread gives the copy another shape, which slows every playout. */
export function copyState(state: State): State {
  return {
    options: state.options,
    dealer: state.dealer,
    phase: state.phase,
    toMove: state.toMove,
    hands: state.hands.slice(),
    kitty: state.kitty,
    discards: state.discards.slice(),
    calls: state.calls.slice(),
    passed: state.passed,
    bid: state.bid,
    declarer: state.declarer,
    contract: state.contract,
    trump: state.trump,
    mighty: state.mighty,
    killer: state.killer,
    friendCall: state.friendCall,
    friend: state.friend,
    friendRevealed: state.friendRevealed,
    plays: state.plays.slice(),
    played: state.played,
    leaders: state.leaders.slice(),
    ledSuit: state.ledSuit,
    jokerCalled: state.jokerCalled,
    winner: state.winner,
    winningStrength: state.winningStrength,
    trickPoints: state.trickPoints,
    points: state.points.slice(),
  };
}

export function leftOf(seat: Seat): Seat {
  return seat === SEATS - 1 ? 0 : seat + 1;
}

export function holds(state: State, seat: Seat, card: Card): boolean {
  return hasCard(state.hands, card, seat * SET_SIZE);
}

export function handOf(state: State, seat: Seat): Card[] {
  return cardsIn(state.hands, seat * SET_SIZE);
}

export function finish(state: State, phase: 'over' | 'thrownIn'): void {
  state.phase = phase;
  state.toMove = NOBODY;
}
