import type { Checked } from '$lib/core/problem';
import type { Seat, Summary } from './game';

/** Who played what in a finished hand. */
export interface Parts {
  /** By seat. Null for a seat that took no part. */
  roles: (string | null)[];
  /** The two who won or lost together by choice. Empty if there were none. */
  partners: Seat[];
}

/** What a game that is played for points says of its scores, with no cards at hand. */
export interface Scorer<Options = unknown> {
  /** Scores may be added together only where this is the same. It is stored, and has no slash. */
  scaleOf(options: Options): string;
  /** Checks the `played` of a record of a hand with real cards, and scores it. */
  scorePlayed(options: Options, played: unknown): Checked<Omit<Summary, 'rows'> & { scores: number[] }>;
  partsOf(summary: Omit<Summary, 'rows'>): Parts;
}

/** The scale of a game in which only wins count. */
export const WINS = 'wins';
