import type { Decision } from './decision';

/**
 * For each plan, its mean score in each batch of samples that it took part in. Plans drop out and never return, so
 * the same index means the same samples. Samples in a row may be alike, so errors are taken over batches.
 */
export type Scores = number[][];

export interface Estimate {
  mean: number;
  /** One standard error. Infinite after a single batch. */
  error: number;
}

export interface Budget {
  samples: number;
  /** Asked between batches. */
  isTimeUp?: () => boolean;
  /** For figures that will be shown: no plan is dropped hastily, and these are never dropped. */
  thorough?: { keep: readonly number[] };
}

const BATCHES = 32;
/** After n batches, at most FIELD / n plans go on. */
const FIELD = 64;
/** A plan that trails the leader by this many standard errors drops out at once. */
const HOPELESS = 2.5;
const BATCHES_TO_JUDGE = 4;

export function estimateOf(values: readonly number[]): Estimate {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: values.length < 2 ? Infinity : Math.sqrt(squares / (values.length - 1) / values.length) };
}

/** One plan's score less another's, in each batch that they shared. */
export function gaps(scores: Scores, plan: number, other: number): number[] {
  return scores[plan].slice(0, scores[other].length).map((score, batch) => score - scores[other][batch]);
}

function survivors(scores: Scores, running: number[], handicaps: number[], { thorough }: Budget): number[] {
  const batches = scores[0].length;
  if (batches < (thorough ? BATCHES_TO_JUDGE : 2)) return running;
  const means = new Map(running.map((plan) => [plan, estimateOf(scores[plan]).mean - handicaps[plan]]));
  const ranked = [...running].sort((one, other) => (means.get(other) ?? 0) - (means.get(one) ?? 0) || one - other);
  const isHopeless = (plan: number): boolean => {
    const { error } = estimateOf(gaps(scores, plan, ranked[0]));
    const mean = (means.get(plan) ?? 0) - (means.get(ranked[0]) ?? 0);
    // A plan that has never differed from the leader is the same play by another card.
    return error === 0 ? batches >= 2 * BATCHES_TO_JUDGE || mean < 0 : mean < -HOPELESS * error;
  };
  const races = !thorough && batches >= BATCHES_TO_JUDGE;
  return ranked.filter((plan, rank) => {
    if (rank === 0 || plan === 0 || thorough?.keep.includes(plan)) return true;
    return rank < FIELD / batches && !(races && isHopeless(plan));
  });
}

export function handicapsOf({ plans }: Decision): number[] {
  return plans.map(({ handicap = 0 }) => handicap);
}

/** Plays the plans out on the same samples, dropping the worse ones as it goes. The first plan runs to the end. */
export function race(decision: Decision, budget: Budget): Scores {
  const scores: Scores = decision.plans.map(() => []);
  const batches = Math.min(BATCHES, budget.samples);
  let running = scores.map((_, plan) => plan);
  for (let batch = 0; batch < batches; batch++) {
    if (!budget.thorough && running.length === 1) break;
    const size = Math.floor((budget.samples + batch) / batches);
    const totals = running.map(() => 0);
    decision.beginBatch?.();
    for (let sample = 0; sample < size; sample++) {
      decision.nextSample();
      for (let at = 0; at < running.length; at++) totals[at] += decision.playOut(running[at]);
    }
    running.forEach((plan, at) => scores[plan].push(totals[at] / size));
    if (budget.isTimeUp?.()) break;
    running = survivors(scores, running, handicapsOf(decision), budget);
  }
  return scores;
}
