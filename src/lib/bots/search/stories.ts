import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/core/random';
import type { Decision } from './decision';
import { estimateOf } from './race';

/** One sample, played to its end. */
export interface Story {
  score: number;
  /**
   * What came to pass, in groups from cause to outcome. A fact begins with `+` if the seat would welcome it, and
   * otherwise with `-`. Reviews are stored, so a fact's name must not change.
   */
  facts: string[][];
  /** The sampled state, and every move made from it. */
  start: unknown;
  moves: Move[];
}

/** Plays samples out as the search does, and says what happened in them. It is built from a view. */
export interface Teller extends Pick<Decision, 'beginBatch' | 'nextSample'> {
  /** The present sample, if the seat begins with these moves. */
  tell(steps: readonly Move[]): Story;
}

/** A game's part of a review. */
export interface Reviewer<View extends BaseView = BaseView> {
  /** The least gain that is worth a player's attention. */
  grain: number;
  /** Stored, so the names must not change. */
  skillOf(view: View): string;
  /** Whether the move is one of several in a row that only make sense together. */
  isInPlan(view: View): boolean;
  tellerFor(view: View, random: Random): Teller;
}

/** How often a fact came to pass after each of two choices, from 0 to 1. */
export interface Difference {
  fact: string;
  shares: [number, number];
}

/** What one choice gains over another, on the same samples. */
export interface Contrast {
  scores: [number, number];
  gain: number;
  /** One standard error of the gain. */
  error: number;
  /** What explains the gain. Empty if nothing clearly does. */
  differences: Difference[];
}

export type Pair = [Story, Story];

const BATCHES = 20;
/** To be named, a fact must differ in this share of the samples, and they must hold this share of the gain. */
const LEAST_DIFFERENCE = 0.15;
const LEAST_CARRIED = 0.4;

const gainIn = ([first, second]: Pair): number => first.score - second.score;
const meanOf = (values: number[]): number => estimateOf(values).mean;

/** 1 where the fact speaks for the first choice, −1 where for the second, and 0 where it is alike in both. */
function leaning(fact: string, pair: Pair): number {
  const [first, second] = pair.map(({ facts }) => Number(facts.some((group) => group.includes(fact))));
  return fact.startsWith('+') ? first - second : second - first;
}

export function tellPairs(teller: Teller, choices: [Move[], Move[]], samples: number): Pair[] {
  const size = Math.ceil(samples / BATCHES);
  return Array.from({ length: BATCHES * size }, (_, sample) => {
    if (sample % size === 0) teller.beginBatch?.();
    teller.nextSample();
    return [teller.tell(choices[0]), teller.tell(choices[1])];
  });
}

/** Of one group of facts, the one whose samples hold most of the gain. */
function differenceIn(pairs: Pair[], group: number, gain: number): Difference | [] {
  const facts = new Set(pairs.flatMap((pair) => pair.flatMap((story) => story.facts[group])));
  const [best] = [...facts]
    .map((fact) => {
      const leanings = pairs.map((pair) => leaning(fact, pair));
      const carried = meanOf(pairs.map((pair, at) => (leanings[at] === 0 ? 0 : gainIn(pair))));
      return { fact, lead: meanOf(leanings), carried };
    })
    .filter(({ lead, carried }) => lead >= LEAST_DIFFERENCE && carried >= LEAST_CARRIED * gain)
    .sort((one, other) => other.carried * other.lead - one.carried * one.lead);
  if (!best) return [];
  const share = (side: number): number => meanOf(pairs.map((pair) => +pair[side].facts[group].includes(best.fact)));
  return { fact: best.fact, shares: [share(0), share(1)] };
}

export function contrastOf(pairs: Pair[]): Contrast {
  const size = pairs.length / BATCHES;
  // Samples in a row may be alike, so the error is taken over batches.
  const batches = Array.from({ length: BATCHES }, (_, at) =>
    meanOf(pairs.slice(at * size, (at + 1) * size).map(gainIn)),
  );
  const { mean: gain, error } = estimateOf(batches);
  const score = (side: number): number => meanOf(pairs.map((pair) => pair[side].score));
  const differences = gain > 0 ? pairs[0][0].facts.flatMap((_, group) => differenceIn(pairs, group, gain)) : [];
  return { scores: [score(0), score(1)], gain, error, differences };
}

/** A sample that shows what the contrast says, and is of middling gain among those that do. */
export function typicalPair(pairs: Pair[], { differences }: Contrast): Pair {
  let fitting = pairs;
  for (const fits of [
    (pair: Pair): boolean => gainIn(pair) > 0,
    ...differences.map(
      ({ fact }) =>
        (pair: Pair): boolean =>
          leaning(fact, pair) > 0,
    ),
  ]) {
    if (fitting.some(fits)) fitting = fitting.filter(fits);
  }
  return [...fitting].sort((one, other) => gainIn(one) - gainIn(other))[fitting.length >> 1];
}
