import type { GameRecord } from '$lib/records/record';

export type Words = () => string;

/** The learner's seat in every lesson. */
export const LEARNER = 0;

/** One thing that the coach says, and what follows it. Moves are written as in a record. */
export interface Step {
  say: Words;
  /** A part of the table to ring while the coach only talks, as a selector. */
  show?: string;
  /** The right answers, the one pointed at first. Moves that one tap makes are joined by commas. With none, the learner taps Next. */
  answers?: string[];
  /** Whether the pointer waits, so that the learner can find the answer. */
  isQuiz?: boolean;
  /** Why a legal answer is wrong. The first pattern that fits it counts. */
  mistakes?: [pattern: RegExp, why: Words][];
  /** The opponents' moves, up to the next step. */
  replies?: string[];
}

export interface Lesson {
  /** Stands in its address and in the stored progress. */
  id: string;
  title: Words;
  /** The deal, and the moves before the first step. */
  record: GameRecord;
  steps: Step[];
}

/** One game's lessons, which end in a real game beside the coach. */
export interface Course {
  game: string;
  lessons: Lesson[];
  /** For other ways to play, which a first game does not need. */
  extras?: Lesson[];
  firstGame: Words;
  /** The centre and the edge of its ground. */
  colours: [string, string];
}
