import { NOBODY, type Move, type Seat } from '../../game';
import type { Problem } from '$lib/core/problem';
import { NO_TRUMP, type Trump } from '../cards';
import { Kind, NO_MOVE, PASS, bid, kindOf, numberOf, trumpOf } from '../moves';
import { trumpSymbol } from '../notation';
import { lowestBidIn, trumpsUnder } from '../options';
import { finish, isOut, type PhaseRules, type State } from '../state';
import { afterAuction } from './kill';

export function beginAuction(state: State): void {
  const { dealer } = state.deal;
  state.phase = 'auction';
  state.toMove = state.options.opener === 'dealer' && !isOut(state, dealer) ? dealer : state.nextPlayer[dealer];
}

/** The first seat clockwise after this one that has not passed, which may be itself. NOBODY if all have. */
export function nextInBidding(state: State, after: Seat): Seat {
  const { seats } = state.layout;
  for (let step = 1; step <= seats; step++) {
    const seat = (after + step) % seats;
    if ((state.passed & (1 << seat)) === 0) return seat;
  }
  return NOBODY;
}

/** The least that may be bid in this trump now. Above the top bid if nothing may. */
export function leastBid({ options, bid: standing }: Pick<State, 'options' | 'bid'>, trump: Trump): number {
  const lowest = lowestBidIn(options, trump);
  if (standing === NO_MOVE) return lowest;
  // 1 for no-trump over a suit, and −1 for a suit over no-trump.
  const edge = Number(trump === NO_TRUMP) - Number(trumpOf(standing) === NO_TRUMP);
  const saved = options.noTrumpRank === 'plusOne' ? edge : options.noTrumpRank === 'winsTie' ? Math.max(edge, 0) : 0;
  return Math.max(lowest, numberOf(standing) + 1 - saved);
}

export const auction: PhaseRules = {
  legal(state) {
    const moves: Move[] = state.options.openerMustBid && state.calls.length === 0 ? [] : [PASS];
    for (const trump of trumpsUnder(state.options)) {
      for (let number = leastBid(state, trump); number <= state.layout.topBid; number++) moves.push(bid(trump, number));
    }
    return moves;
  },
  apply(state, move) {
    const seat = state.toMove;
    state.calls = [...state.calls, { seat, move }];
    if (move === PASS) {
      state.passed |= 1 << seat;
    } else {
      state.bid = move;
      state.declarer = seat;
      if (!state.options.passIsFinal) state.passed = state.out;
    }
    const next = nextInBidding(state, seat);
    if (next === NOBODY) return finish(state, 'thrownIn');
    const canBeBeaten = trumpsUnder(state.options).some((trump) => leastBid(state, trump) <= state.layout.topBid);
    if (next === state.declarer || !canBeBeaten) afterAuction(state);
    else state.toMove = next;
  },
  whyIllegal(state, move): Problem {
    const most = state.layout.topBid;
    if (move === PASS) return { key: 'problem_mighty_opener_must_bid' };
    if (kindOf(move) !== Kind.bid) return { key: 'problem_mighty_expected_bid' };
    if (numberOf(move) > most) return { key: 'problem_mighty_bid_too_high', values: { most } };
    if (state.bid === NO_MOVE) {
      return { key: 'problem_mighty_bid_too_low', values: { least: leastBid(state, trumpOf(move)) } };
    }
    return {
      key: 'problem_mighty_bid_must_beat',
      values: { bid: trumpSymbol(trumpOf(state.bid)) + numberOf(state.bid) },
    };
  },
};
