import { EASY } from './easy';
import { HARD } from './hard';
import { MEDIUM } from './medium';
import type { Puzzle } from './puzzle';

export const PUZZLE_TIERS: readonly (readonly Puzzle[])[] = [EASY, MEDIUM, HARD];

/** In each, a smaller share of the lines wins than in the one before. */
export const PUZZLES = PUZZLE_TIERS.flat();
