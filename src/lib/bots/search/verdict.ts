import type { Move } from '$lib/games/game';
import type { Decision } from './decision';
import { estimateOf, gaps, type Scores } from './race';

/** What one search found. Plain data, so that a worker can send it. */
export interface Findings extends Pick<Decision, 'doubt' | 'range'> {
  /** By plan. */
  moves: Move[][];
  handicaps: number[];
  scores: Scores;
}

export interface MoveValue {
  move: Move;
  /** The score that the seat can expect: points in Mighty, the chance of winning in a duel. */
  score: number;
  /** One standard error of the score. */
  error: number;
  /** How much less that is than the expert's own move gives. Slightly negative if the two cannot be told apart. */
  cost: number;
  /** One standard error of the cost. Both moves met the same samples, so it is mostly smaller than `error`. */
  costError: number;
}

/** The plan that most surely beats the first, or else the first. The searches must be of one decision. */
function bestPlan(searches: readonly Findings[]): number {
  const [{ doubt, moves, handicaps }] = searches;
  let best = 0;
  let bestGain = doubt.score;
  for (let plan = 1; plan < moves.length; plan++) {
    if (searches.every(({ scores }) => scores[plan].length < scores[0].length)) continue;
    const { mean, error } = estimateOf(searches.flatMap(({ scores }) => gaps(scores, plan, 0)));
    const gain = mean - handicaps[plan] - doubt.errors * error;
    if (gain > bestGain) [best, bestGain] = [plan, gain];
  }
  return best;
}

export function bestMove(searches: readonly Findings[]): Move {
  return searches[0].moves[bestPlan(searches)][0];
}

/** The expert's move first, then the others from best to worst. A move is worth its best-tried plan. */
export function moveValues(findings: Findings): MoveValue[] {
  const { moves, handicaps, scores, range: [least, most] = [-Infinity, Infinity] } = findings;
  const chosen = bestPlan([findings]);
  const chosenScore = estimateOf(scores[chosen]).mean;
  const plans = moves.map((_, plan) => {
    const { mean, error } = estimateOf(gaps(scores, chosen, plan));
    // A handicap takes back what an odd plan seems to gain, but is never held against it as a loss.
    const doubted = Math.min(0, mean + Math.max(0, handicaps[plan] - handicaps[chosen]));
    return { plan, cost: { mean: Math.max(mean, doubted), error } };
  });
  const tries = (plan: number): number => (plan === chosen ? Infinity : scores[plan].length);
  plans.sort(
    (one, other) =>
      tries(other.plan) - tries(one.plan) ||
      one.cost.mean - other.cost.mean ||
      handicaps[one.plan] - handicaps[other.plan],
  );

  const values = new Map<Move, MoveValue>();
  for (const { plan, cost } of plans) {
    const { error } = estimateOf(scores[plan]);
    // A gap from a few samples, added to a mean of many, can overshoot.
    const score = Math.min(most, Math.max(least, chosenScore - cost.mean));
    for (const move of moves[plan].filter((move) => !values.has(move))) {
      values.set(move, { move, score, error, cost: cost.mean, costError: cost.error });
    }
  }
  const [first, ...others] = values.values();
  return [first, ...others.sort((one, other) => one.cost - other.cost)];
}
