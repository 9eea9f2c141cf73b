import { NOBODY, type BaseView, type Move, type Seat, type Viewer } from '../game';
import { SEATS, type Card } from './cards';
import { legalMoves } from './engine';
import { Kind, NO_MOVE, contract, kindOf } from './moves';
import type { Options } from './options';
import { handOf, type Call, type Phase, type State } from './state';
import { askingOrder, mayThrowIn } from './throw-in';

export interface Trick {
  leader: Seat;
  /** From the leader, clockwise. */
  plays: Move[];
  /** Who won it, or is winning it so far. */
  winner: Seat;
}

export interface View extends BaseView {
  options: Options;
  dealer: Seat;
  phase: Phase;
  /** In rising order. Empty for a spectator. */
  hand: Card[];
  /** Whether the viewer has said `keep` while others are still being asked. */
  kept: boolean;
  calls: Call[];
  /** The highest bid so far, or the run. */
  bid: Call | null;
  /** Null until the auction is won. */
  declarer: Seat | null;
  /** The kitty and the discards are empty except for the declarer, and for everyone after the last trick. */
  kitty: Card[];
  discards: Card[];
  discardCount: number;
  contract: Move | null;
  friendCall: Move | null;
  /** As far as the viewer knows. */
  friend: Seat | 'solo' | 'unknown';
  /** Whether everyone knows. */
  friendRevealed: boolean;
  /** Those that have been led. */
  tricks: Trick[];
  /** Points won in finished tricks, by seat. */
  points: number[];
}

function tricksOf(state: State): Trick[] {
  const tricks: Trick[] = [];
  for (let first = 0; first < state.played; first += SEATS) {
    const plays = state.plays.slice(first, Math.min(first + SEATS, state.played));
    const winner = plays.length === SEATS ? state.leaders[tricks.length + 1] : state.winner;
    tricks.push({ leader: state.leaders[tricks.length], plays, winner });
  }
  return tricks;
}

function friendKnownTo(state: State, viewer: Viewer): View['friend'] {
  const friend = state.friend === NOBODY ? 'solo' : state.friend;
  if (state.friendRevealed) return friend;
  if (kindOf(state.friendCall) !== Kind.friendCard) return 'unknown';
  // Only whoever holds or discarded the called card knows.
  return viewer === (friend === 'solo' ? state.declarer : friend) ? friend : 'unknown';
}

function hasKept(state: State, viewer: Viewer, hand: Card[]): boolean {
  if (state.phase !== 'throwIn' || viewer === null) return false;
  return mayThrowIn(state.options, hand) && askingOrder(state.dealer, viewer) < askingOrder(state.dealer, state.toMove);
}

export function viewOf(state: State, viewer: Viewer): View {
  const { phase } = state;
  const hand = viewer === null ? [] : handOf(state, viewer);
  const isToMove = viewer === state.toMove;
  const declarer = state.declarer === NOBODY || phase === 'auction' ? null : state.declarer;
  const seesKitty = phase === 'over' || (declarer !== null && viewer === declarer);
  const statements = (state.contract === 0 ? 0 : 1) + (state.friendCall === NO_MOVE ? 0 : 1);
  return {
    seat: viewer,
    toMove: state.toMove === NOBODY || (phase === 'throwIn' && !isToMove) ? null : state.toMove,
    legal: isToMove ? legalMoves(state) : [],
    publicMoves: state.calls.length + state.discards.length + statements + state.played,
    options: state.options,
    dealer: state.dealer,
    phase,
    hand,
    kept: hasKept(state, viewer, hand),
    calls: [...state.calls],
    bid: state.bid === NO_MOVE ? null : { seat: state.declarer, move: state.bid },
    declarer,
    kitty: seesKitty ? [...state.kitty] : [],
    discards: seesKitty ? [...state.discards] : [],
    discardCount: state.discards.length,
    contract: state.contract === 0 ? null : contract(state.trump, state.contract),
    friendCall: state.friendCall === NO_MOVE ? null : state.friendCall,
    friend: friendKnownTo(state, viewer),
    friendRevealed: state.friendRevealed,
    tricks: tricksOf(state),
    points: [...state.points],
  };
}

/** Who made the play at this place in a trick. */
export function seatOfPlay(trick: Trick, place: number): Seat {
  return (trick.leader + place) % SEATS;
}
