import { NOBODY, type Move, type Seat } from '../game';
import { ALL_POINTS, NO_TRUMP, SEATS, type Trump } from './cards';
import { beginExchange } from './exchange';
import { NO_MOVE, PASS, bid, numberOf, trumpOf } from './moves';
import { trumpsUnder } from './options';
import { finish, leftOf, type State } from './state';

export function beginAuction(state: State): void {
  state.phase = 'auction';
  state.toMove = state.options.opener === 'dealer' ? state.dealer : leftOf(state.dealer);
}

/** The first seat clockwise after this one that has not passed, which may be itself. NOBODY if all have. */
export function nextInBidding(state: State, after: Seat): Seat {
  for (let step = 1; step <= SEATS; step++) {
    const seat = (after + step) % SEATS;
    if ((state.passed & (1 << seat)) === 0) return seat;
  }
  return NOBODY;
}

/** The least that may be bid in this trump now. Above 20 if nothing may. */
export function leastBid(state: Pick<State, 'options' | 'bid'>, trump: Trump): number {
  if (state.bid === NO_MOVE) return state.options.lowestBid;
  const winsTie = trump === NO_TRUMP && trumpOf(state.bid) !== NO_TRUMP;
  return numberOf(state.bid) + (winsTie ? 0 : 1);
}

export function auctionMoves(state: State): Move[] {
  const moves = state.options.openerMustBid && state.calls.length === 0 ? [] : [PASS];
  for (const trump of trumpsUnder(state.options)) {
    for (let number = leastBid(state, trump); number <= ALL_POINTS; number++) moves.push(bid(trump, number));
  }
  return moves;
}

export function makeCall(state: State, move: Move): void {
  const seat = state.toMove;
  state.calls.push({ seat, move });
  if (move === PASS) {
    state.passed |= 1 << seat;
  } else {
    state.bid = move;
    state.declarer = seat;
  }
  const next = nextInBidding(state, seat);
  if (next === NOBODY) return finish(state, 'thrownIn');
  const canBeBeaten = trumpsUnder(state.options).some((trump) => leastBid(state, trump) <= ALL_POINTS);
  if (next === state.declarer || !canBeBeaten) beginExchange(state);
  else state.toMove = next;
}
