import { NOBODY, type Move } from '../game';
import {
  ALL_POINTS,
  DECK,
  KITTY_SIZE,
  NO_TRUMP,
  SEATS,
  SET_SIZE,
  addCard,
  killerFor,
  mightyFor,
  removeCard,
} from './cards';
import type { Trump } from './cards';
import {
  FRIEND_FIRST,
  FRIEND_NONE,
  Kind,
  argumentOf,
  contract,
  discard,
  friendCard,
  friendSeat,
  kindOf,
  numberOf,
  trumpOf,
} from './moves';
import { trumpsUnder, type Options } from './options';
import { handOf, holds, type State } from './state';

export function beginExchange(state: State): void {
  state.phase = 'discard';
  state.toMove = state.declarer;
  for (const card of state.kitty) addCard(state.hands, card, state.declarer * SET_SIZE);
}

export function discardMoves(state: State): Move[] {
  return handOf(state, state.declarer).map(discard);
}

export function discardCard(state: State, move: Move): void {
  removeCard(state.hands, argumentOf(move), state.declarer * SET_SIZE);
  state.discards.push(argumentOf(move));
  if (state.discards.length === KITTY_SIZE) state.phase = 'contract';
}

/** The least and the most that the final contract may be in this trump, after the winning bid. */
export function contractRange(options: Options, winningBid: Move, trump: Trump): [least: number, most: number] {
  const isChange = trump !== trumpOf(winningBid);
  const cost = trump === NO_TRUMP ? Math.min(options.trumpChangeCost, 1) : options.trumpChangeCost;
  const least = Math.min(numberOf(winningBid) + (isChange ? cost : 0), ALL_POINTS);
  return [least, (isChange ? options.raiseNewTrump : options.raiseSameTrump) ? ALL_POINTS : least];
}

export function contractMoves(state: State): Move[] {
  return trumpsUnder(state.options).flatMap((trump) => {
    const [least, most] = contractRange(state.options, state.bid, trump);
    return Array.from({ length: most - least + 1 }, (_, extra) => contract(trump, least + extra));
  });
}

export function stateContract(state: State, move: Move): void {
  state.contract = numberOf(move);
  state.trump = trumpOf(move);
  state.mighty = mightyFor(state.trump);
  state.killer = killerFor(state.trump);
  state.phase = 'friend';
}

export function friendMoves(state: State): Move[] {
  const moves = [...DECK.map(friendCard), FRIEND_FIRST, FRIEND_NONE];
  for (let seat = 0; state.options.friendBySeat && seat < SEATS; seat++) {
    if (seat !== state.declarer) moves.push(friendSeat(seat));
  }
  return moves;
}

export function callFriend(state: State, move: Move): void {
  const kind = kindOf(move);
  state.friendCall = move;
  state.friend = kind === Kind.friendSeat ? argumentOf(move) : NOBODY;
  for (let seat = 0; kind === Kind.friendCard && seat < SEATS; seat++) {
    if (seat !== state.declarer && holds(state, seat, argumentOf(move))) state.friend = seat;
  }
  state.friendRevealed = kind === Kind.friendSeat || kind === Kind.friendNone;
  state.phase = 'tricks';
  state.leaders[0] = state.declarer;
}
