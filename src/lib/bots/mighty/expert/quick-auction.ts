import type { Move, Seat } from '$lib/games/game';
import { leastBid } from '$lib/games/mighty/phases/auction';
import { ALL_POINTS, JOKER, NO_TRUMP, SET_SIZE, mightyFor, type Trump } from '$lib/games/mighty/cards';
import { applyMove } from '$lib/games/mighty/engine';
import { KEEP, Kind, NO_MOVE, PASS, REDEAL, bid, kindOf, run, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import { holds, type Call, type State } from '$lib/games/mighty/state';
import { RUN_THRESHOLD, SHARED_SUIT } from '../bidding';
import { quickExchange, quickFriend } from './quick-exchange';
import { Prices, quickPoints } from './quick-value';
import { COUNT } from './ranks';

/** What is public when a seat is to bid. */
export interface Turn extends Pick<State, 'options' | 'bid'> {
  /** A bit for each trump that another seat has bid. */
  rivals: number;
  mayPass: boolean;
}

/** The points by which a hand falls short of bidding, for each trump that it lacks. */
const SHORT_SUIT = 2;

export function turnAfter(options: State['options'], calls: readonly Call[], seat: Seat): Turn {
  const turn = { options, bid: NO_MOVE, rivals: 0, mayPass: !options.openerMustBid || calls.length > 0 };
  for (const call of calls) {
    if (kindOf(call.move) !== Kind.bid) continue;
    turn.bid = call.move;
    if (call.seat !== seat) turn.rivals |= 1 << trumpOf(call.move);
  }
  return turn;
}

/** By how many points the set at `at` is good enough for the least bid in this trump. Negative if it is not. */
export function marginToBid(prices: Prices, turn: Turn, set: readonly number[], at: number, trump: Trump): number {
  const number = leastBid(turn, trump);
  if (number > ALL_POINTS) return -Infinity;
  const shared = (turn.rivals >> trump) & 1;
  const points = quickPoints(set, at, trump, false) - shared * SHARED_SUIT;
  const margin = points - prices.threshold(set, at, turn.bid, bid(trump, number));
  const lacking = trump === NO_TRUMP || !turn.mayPass ? 0 : 4 + shared - COUNT[set[at + trump]];
  return lacking > 0 ? Math.min(margin, 1) - SHORT_SUIT * lacking : margin;
}

function quickBid(state: State, prices: Prices): Move {
  const turn = turnAfter(state.options, state.calls, state.toMove);
  let best = PASS;
  let bestMargin = turn.mayPass ? 0 : -Infinity;
  for (const trump of trumpsUnder(state.options)) {
    const margin = marginToBid(prices, turn, state.hands, state.toMove * SET_SIZE, trump);
    if (margin <= bestMargin) continue;
    best = bid(trump, leastBid(state, trump));
    bestMargin = margin;
  }
  return best;
}

function quickRun(state: State, prices: Prices): Move {
  const trump = trumpsUnder(state.options).find(
    (trump) =>
      prices.score(quickPoints(state.hands, state.toMove * SET_SIZE, trump, false), trump, ALL_POINTS) > RUN_THRESHOLD,
  );
  return trump === undefined ? PASS : run(trump);
}

/** A simulated player's move before the first lead, from its own cards. */
export function quickMove(state: State, prices = Prices.under(state.options)): Move {
  switch (state.phase) {
    case 'throwIn':
      return holds(state, state.toMove, JOKER) || holds(state, state.toMove, mightyFor(NO_TRUMP)) ? KEEP : REDEAL;
    case 'runPoll':
      return quickRun(state, prices);
    case 'auction':
      return quickBid(state, prices);
    case 'friend':
      return quickFriend(state);
    default:
      return quickExchange(state)[0];
  }
}

/** Plays on in place until the first lead, or until the hand is thrown in. */
export function reachTricks(state: State): void {
  const prices = Prices.under(state.options);
  while (state.phase !== 'tricks' && state.phase !== 'thrownIn') {
    if (state.phase === 'discard') for (const move of quickExchange(state)) applyMove(state, move);
    else applyMove(state, quickMove(state, prices));
  }
}
