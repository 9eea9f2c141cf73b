import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/core/random';

/** One thing that the seat could do. */
export interface Plan {
  /** The legal moves that begin it. Discards, for one, may be made in any order. */
  moves: Move[];
  /** The score by which it must outdo the first plan, for being the less natural. None unless given. */
  handicap?: number;
}

/** One decision, as the search sees it. It is built from a view, and so cannot know a hidden card. */
export interface Decision {
  /** The first is the natural one, which is played unless another does better. The same view always gives the same list. */
  plans: readonly Plan[];
  /** How many samples the decision takes for each unit of work. */
  effort: number;
  /** By how many standard errors, and then by how much, a plan must beat the first to be preferred. */
  doubt: { errors: number; score: number };
  /** The least and the most that a score can be, where a game has such bounds. */
  range?: [number, number];
  /** Errors are taken over batches. Where samples in a row are alike, this parts the next ones from those so far. */
  beginBatch?(): void;
  /** Deals the hidden cards anew. */
  nextSample(): void;
  /** The seat's score if it follows this plan in the present sample. */
  playOut(plan: number): number;
}

/** A game's part of the `expert` level. */
export interface Expert<View extends BaseView = BaseView> {
  /** The work that takes about 150 ms on one desktop core, in a decision whose effort is 1. */
  usualWork: number;
  /** With `everyMove`, each legal move begins some plan. Without it, hopeless ones are left out. */
  decisionFor(view: View, random: Random, everyMove: boolean): Decision;
}
