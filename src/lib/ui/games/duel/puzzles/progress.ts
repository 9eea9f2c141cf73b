import type { Puzzle } from '$lib/games/duel/puzzles/puzzle';
import { PUZZLES } from '$lib/games/duel/puzzles/puzzles';
import { doneList } from '$lib/ui/app/done-list';

export const PUZZLES_ADDRESS = '#/duel/puzzles';
export const puzzleAddress = ({ id }: Puzzle): string => `${PUZZLES_ADDRESS}/${id}`;

export const { has: isSolved, add: noteSolved } = doneList('puzzles');

/** The first unsolved puzzle after this one, or else before it. */
export function nextUnsolved(after?: Puzzle): Puzzle | undefined {
  const start = PUZZLES.findIndex((puzzle) => puzzle === after) + 1;
  return [...PUZZLES.slice(start), ...PUZZLES.slice(0, start)].find((puzzle) => !isSolved(puzzle));
}
