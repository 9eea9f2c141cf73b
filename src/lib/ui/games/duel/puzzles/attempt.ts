import type { DuelTypes } from '$lib/games/duel/duel';
import { PUZZLE_RULES, dealOf, type Puzzle } from '$lib/games/duel/puzzles/puzzle';
import { puzzleGame, type DefenderView } from '$lib/games/duel/puzzles/puzzle-game';
import { SOLVER_SEAT, type Solver } from '$lib/games/duel/puzzles/solver';
import { makeRecord } from '$lib/records/record';
import { pacedBot } from '$lib/ui/table/bots';
import { LiveTable } from '$lib/ui/table/live-table.svelte';
import { unstoredTable } from '$lib/ui/table/unstored';
import { screen } from '../board/screen';
import { noteSolved } from './progress';

/** One try at a puzzle, at a real table. A win counts as it is made, before it has been shown. */
export function openAttempt(puzzle: Puzzle, solver: Solver): LiveTable<DuelTypes> {
  const record = makeRecord(puzzleGame, PUZZLE_RULES, dealOf(puzzle), []);
  const table = unstoredTable(puzzleGame, PUZZLE_RULES, record, (request) =>
    pacedBot(request, solver.defend((request.view as DefenderView).state)),
  );
  table.subscribe(({ view }) => {
    if (view?.result?.winner === SOLVER_SEAT) noteSolved(puzzle);
  });
  const live = new LiveTable(table, screen);
  live.tutor = { isTalking: false, allows: () => true };
  return live;
}
