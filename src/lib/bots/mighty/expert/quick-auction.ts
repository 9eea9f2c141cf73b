import type { Move, Seat } from '$lib/games/game';
import { ACE, JOKER_SUIT, KING, NO_TRUMP, SET_SIZE, isJoker, rankOf, suitOf } from '$lib/games/mighty/cards';
import { applyMove } from '$lib/games/mighty/engine';
import { KEEP, Kind, NO_MOVE, PASS, REDEAL, TAKE_BLIND, TAKE_OPEN } from '$lib/games/mighty/moves';
import { bid, kindOf, numberOf, run, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import { leastBid } from '$lib/games/mighty/phases/auction';
import { offeredCard } from '$lib/games/mighty/phases/draft';
import { handOf, type Call, type State } from '$lib/games/mighty/state';
import { RUN_THRESHOLD, biddableLength } from '../bidding';
import type { Temper } from './characters';
import { quickExchange, quickFriend, quickKill } from './quick-exchange';
import { Prices, type Bars } from './quick-value';
import { COUNT } from './ranks';

/** What is public when a seat is to bid. */
export interface Turn extends Pick<State, 'options' | 'bid'> {
  /** A bit for each trump that another seat has bid. */
  rivals: number;
  mayPass: boolean;
  /** The fewest trumps that a sound bid has. */
  length: number;
}

export function turnAfter(options: State['options'], calls: readonly Call[], seat: Seat): Turn {
  const mayPass = !options.openerMustBid || calls.length > 0;
  const turn = { options, bid: NO_MOVE, rivals: 0, mayPass, length: biddableLength(options) };
  for (const call of calls) {
    if (kindOf(call.move) !== Kind.bid) continue;
    turn.bid = call.move;
    if (call.seat !== seat) turn.rivals |= 1 << trumpOf(call.move);
  }
  return turn;
}

/** By how many points the set at `at`, which has these `points` by trump, is good enough for a bid. Negative if it is not. */
export function marginToBid(
  points: Float64Array,
  bars: Bars,
  turn: Turn,
  temper: Temper,
  set: number[],
  at: number,
  move: Move,
): number {
  const trump = trumpOf(move);
  const shared = (turn.rivals >> trump) & 1;
  const margin = points[trump] + temper.hope - shared * temper.sharedSuit - bars.toBid(move);
  const lacking = trump === NO_TRUMP || !turn.mayPass ? 0 : turn.length + shared - COUNT[set[at + trump]];
  return lacking > 0 ? Math.min(margin, 1) - temper.shortSuit * lacking : margin;
}

const bidderPoints = new Float64Array(NO_TRUMP + 1);

function quickBid(state: State, prices: Prices, temper: Temper): Move {
  const turn = turnAfter(state.options, state.calls, state.toMove);
  const at = state.toMove * SET_SIZE;
  const bars = prices.bars(state.hands, at, temper.nerve, turn.bid);
  prices.appraise(state.hands, at, bidderPoints);
  let best = PASS;
  let bestMargin = turn.mayPass ? 0 : -Infinity;
  for (const trump of trumpsUnder(state.options)) {
    const move = bid(trump, leastBid(state, trump));
    if (numberOf(move) > state.layout.topBid) continue;
    const margin = marginToBid(bidderPoints, bars, turn, temper, state.hands, at, move);
    if (margin <= bestMargin) continue;
    best = move;
    bestMargin = margin;
  }
  return best;
}

function quickRun(state: State, prices: Prices): Move {
  for (const trump of trumpsUnder(state.options)) {
    const points = prices.points(state.hands, state.toMove * SET_SIZE, trump, false);
    if (prices.score(points, trump, numberOf(run(trump))) > RUN_THRESHOLD) return run(trump);
  }
  return PASS;
}

/** Keeps a joker, an ace, a king beside others, or a card of the longest suit. */
function quickTake(state: State): Move {
  const card = offeredCard(state);
  const at = state.toMove * SET_SIZE;
  const length = COUNT[state.hands[at + suitOf(card)]];
  let isLongest = length > 0;
  for (let suit = 0; suit < JOKER_SUIT; suit++) if (COUNT[state.hands[at + suit]] > length) isLongest = false;
  return isLongest || isJoker(card) || rankOf(card) >= (length > 0 ? KING : ACE) ? TAKE_OPEN : TAKE_BLIND;
}

function quickThrowIn(state: State): Move {
  return handOf(state, state.toMove).some((card) => isJoker(card) || rankOf(card) >= KING) ? KEEP : REDEAL;
}

/** A simulated player's move before the first lead, from its own cards. */
export function quickMove(state: State, temper: Temper, prices = Prices.under(state.options)): Move {
  switch (state.phase) {
    case 'draft':
      return quickTake(state);
    case 'throwIn':
      return quickThrowIn(state);
    case 'runPoll':
      return quickRun(state, prices);
    case 'auction':
      return quickBid(state, prices, temper);
    case 'kill':
      return quickKill(state);
    case 'friend':
      return quickFriend(state);
    default:
      return quickExchange(state, temper)[0];
  }
}

/** Plays on in place until the first lead, or until the hand is thrown in. */
export function reachTricks(state: State, tempers: readonly Temper[]): void {
  const prices = Prices.under(state.options);
  while (state.phase !== 'tricks' && state.phase !== 'thrownIn') {
    const temper = tempers[state.toMove];
    if (state.phase === 'discard') for (const move of quickExchange(state, temper)) applyMove(state, move);
    else applyMove(state, quickMove(state, temper, prices));
  }
}
