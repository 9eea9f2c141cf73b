import { expect, it } from 'vitest';
import { duel } from '../duel';
import { PUZZLE_TURN } from './layout';
import { PUZZLE_RULES, dealOf } from './puzzle';
import { PUZZLE_TIERS } from './puzzles';
import { Solver } from './solver';

it('lets a smaller share of lines win in each puzzle, and asks for longer ones in each tier', () => {
  const tiers = PUZZLE_TIERS.map((tier) =>
    tier.map((puzzle) => ({
      id: puzzle.id,
      ...new Solver(PUZZLE_TURN).outlook(duel.start(PUZZLE_RULES, dealOf(puzzle))),
    })),
  );
  const all = tiers.flat();
  console.table(all.map(({ id, length, share }) => ({ id, moves: length, 'one line in': Math.round(1 / share) })));
  expect(all.filter(({ share }, index) => !(share > 0 && share < (all[index - 1]?.share ?? 0.1)))).toEqual([]);
  const [easy, medium, hard] = tiers.map((tier) => tier.reduce((sum, { length }) => sum + length, 0) / tier.length);
  expect(medium).toBeGreaterThan(easy);
  expect(hard).toBeGreaterThan(medium);
});
