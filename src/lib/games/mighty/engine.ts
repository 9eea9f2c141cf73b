import { NOBODY, type Move, type Seat } from '../game';
import type { Problem } from '$lib/core/problem';
import { NO_TRUMP } from './cards';
import type { Deal } from './deal';
import { Kind, REDEAL, kindOf, trumpOf } from './moves';
import type { Options } from './options';
import { auction } from './phases/auction';
import { draft } from './phases/draft';
import { befriending, contracting, discarding } from './phases/exchange';
import { killing } from './phases/kill';
import { askToThrowIn, runPoll, throwIn } from './phases/throw-in';
import { whyNotCard } from './phases/trick-reasons';
import { playCard, trickMoves } from './phases/tricks';
import { layOut, type Phase, type PhaseRules, type State } from './state';

const ended: PhaseRules = { legal: () => [], apply() {}, whyIllegal: () => ({ key: 'problem_mighty_hand_over' }) };

const RULES: Record<Phase, PhaseRules> = {
  draft,
  throwIn,
  runPoll,
  auction,
  kill: killing,
  discard: discarding,
  contract: contracting,
  friend: befriending,
  tricks: { legal: trickMoves, apply: playCard, whyIllegal: whyNotCard },
  over: ended,
  thrownIn: ended,
};

export function start(options: Options, deal: Deal): State {
  const state = layOut(options, deal);
  if (state.phase === 'throwIn') askToThrowIn(state, 0);
  return state;
}

export function legalMoves(state: State): Move[] {
  return RULES[state.phase].legal(state);
}

/** Makes a legal move for the seat to move. */
export function applyMove(state: State, move: Move): void {
  RULES[state.phase].apply(state, move);
}

/** The legal moves decide; each phase only finds the words. */
export function whyIllegal(state: State, seat: Seat, move: Move): Problem | null {
  if (state.toMove === NOBODY) return ended.whyIllegal(state, move);
  if (seat !== state.toMove) return { key: 'problem_mighty_not_your_turn' };
  if (legalMoves(state).includes(move)) return null;
  const kind = kindOf(move);
  const namesTrump = kind === Kind.bid || kind === Kind.run || kind === Kind.contract;
  if (namesTrump && trumpOf(move) === NO_TRUMP && !state.options.noTrump) return { key: 'problem_mighty_no_no_trump' };
  return RULES[state.phase].whyIllegal(state, move);
}

/** Who deals after a played hand. It needs no cards, so a hand at a real table can ask too. */
export function dealerAfter(options: Options, dealer: Seat, declarer: Seat, friend: Seat): Seat {
  if (options.nextDealer === 'rotate') return (dealer + 1) % options.seats;
  return options.nextDealer === 'friend' && friend !== NOBODY ? friend : declarer;
}

export function nextDealer({ options, phase, deal, calls, declarer, friend }: State): Seat {
  if (phase === 'over') return dealerAfter(options, deal.dealer, declarer, friend);
  return options.throwInDealer === 'caller' && calls[0]?.move === REDEAL ? calls[0].seat : deal.dealer;
}
