import type { BaseView, Move } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';
import type { Decision, Expert } from './decision';
import { handicapsOf, race, type Budget } from './race';
import { bestMove, moveValues, type Findings, type MoveValue } from './verdict';

export interface SearchOptions {
  seed: number;
  /** Samples for an ordinary move. The game's usual amount unless given. */
  work?: number;
}

export interface ShareOptions extends SearchOptions {
  /** Among how many searches the work is shared. */
  ways?: number;
  /** Stops early once an ordinary move has taken this long. Without it, the seed decides the move. */
  milliseconds?: number;
}

export interface AssessOptions extends SearchOptions {
  /** Moves that get every sample however bad they look, such as the one that a review is about. */
  focus?: readonly Move[];
}

/** Errors need a few batches to be taken over. */
const FEWEST_TO_ASSESS = 8;

function findingsOf(decision: Decision, budget: Budget): Findings {
  const moves = decision.plans.map((plan) => plan.moves);
  return {
    doubt: decision.doubt,
    range: decision.range,
    moves,
    handicaps: handicapsOf(decision),
    scores: race(decision, budget),
  };
}

/** One search, or one share of it: `bestMove` takes the findings of any number with different seeds. */
export function search(expert: Expert, view: BaseView, options: ShareOptions): Findings {
  const { seed, work = expert.usualWork, ways = 1, milliseconds } = options;
  const began = performance.now();
  const decision = expert.decisionFor(view, seededRandom(seed), false);
  const isTimeUp = (): boolean => performance.now() - began > (milliseconds ?? Infinity) * decision.effort;
  return findingsOf(decision, { samples: Math.ceil((work * decision.effort) / ways), isTimeUp });
}

export function expertMove(expert: Expert, view: BaseView, options: SearchOptions): Move {
  return view.legal.length === 1 ? view.legal[0] : bestMove([search(expert, view, options)]);
}

/** What each legal move is worth to the seat to move, judged from its view alone. */
export function assessMoves(expert: Expert, view: BaseView, options: AssessOptions): MoveValue[] {
  const { seed, work = expert.usualWork, focus = [] } = options;
  const decision = expert.decisionFor(view, seededRandom(seed), true);
  const keep = focus.map((move) => decision.plans.findIndex((plan) => plan.moves.includes(move)));
  const samples = Math.max(FEWEST_TO_ASSESS, Math.ceil(work * decision.effort));
  return moveValues(findingsOf(decision, { samples, thorough: { keep } }));
}
