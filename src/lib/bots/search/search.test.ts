import { describe, expect, test } from 'vitest';
import type { BaseView } from '$lib/games/game';
import type { Expert } from './decision';
import { assessMoves, expertMove, search } from './search';
import { bestMove } from './verdict';

/** Move n is worth `worths[n]`, plus luck that all moves share and luck of its own, each even over 20 points. */
function lottery(worths: number[], ownLuck = 1, handicaps: number[] = []) {
  const counts = { samples: 0, playouts: worths.map(() => 0) };
  const view: BaseView = { seat: 0, toMove: 0, legal: worths.map((_, move) => move), publicMoves: 0 };
  const expert: Expert = {
    usualWork: 2000,
    decisionFor(_view, random) {
      const luck = () => random(2001) / 100 - 10;
      let shared = 0;
      return {
        plans: view.legal.map((move) => ({ moves: [move], handicap: handicaps[move] })),
        effort: 1,
        doubt: { errors: 1, score: 0 },
        nextSample() {
          counts.samples++;
          shared = luck();
        },
        playOut(plan) {
          counts.playouts[plan]++;
          return worths[plan] + shared + ownLuck * luck();
        },
      };
    },
  };
  return { expert, view, counts };
}

describe('the search', () => {
  test('finds the best of many moves, and spends little on the bad ones', () => {
    const { expert, view, counts } = lottery([0, ...new Array(30).fill(-3), 1]);
    expect(expertMove(expert, view, { seed: 1 })).toBe(31);
    expect(counts.playouts[31]).toBe(2000);
    expect(Math.max(...counts.playouts.slice(1, 31))).toBeLessThan(1000);
  });

  test("keeps club's move when another is just as good, and stops early", () => {
    const { expert, view, counts } = lottery([2, 2, 2], 0);
    expect(expertMove(expert, view, { seed: 1 })).toBe(0);
    expect(counts.samples).toBeLessThan(1000);
  });

  test('makes an odd move only if it gains more than its handicap', () => {
    const moveWith = (handicap: number) => {
      const { expert, view } = lottery([0, 1, 2], 0.1, [0, 0, handicap]);
      return expertMove(expert, view, { seed: 1 });
    };
    expect([moveWith(0.5), moveWith(1.5)]).toEqual([2, 1]);
  });

  test.each([1, 7, 33, 100])('takes exactly %i samples for that much work', (work) => {
    const { expert, view, counts } = lottery([0, 9]);
    expertMove(expert, view, { seed: 1, work });
    expect(counts.samples).toBe(work);
  });

  test("out of time, it stops after one batch and keeps club's move", () => {
    const { expert, view, counts } = lottery([0, 9]);
    expect(bestMove([search(expert, view, { seed: 1, work: 320, milliseconds: -1 })])).toBe(0);
    expect(counts.samples).toBe(10);
  });

  test('shares its work among several searches', () => {
    const { expert, view, counts } = lottery([0, -1, 1.5]);
    expect(bestMove([1, 2, 3, 4].map((seed) => search(expert, view, { seed, ways: 4 })))).toBe(2);
    expect(counts.samples).toBeLessThanOrEqual(2000);
  });
});

describe('an assessment', () => {
  test('lists the moves from best to worst, and gives a move in focus every sample', () => {
    const { expert, view, counts } = lottery([0, 4, -8, 2, -4]);
    const values = assessMoves(expert, view, { seed: 1, focus: [2] });
    expect(values.map(({ move }) => move)).toEqual([1, 3, 0, 4, 2]);
    expect(values[0]).toMatchObject({ cost: 0, costError: 0 });
    expect(values[4].cost).toBeCloseTo(12, 0);
    expect(counts.playouts[2]).toBe(2000);
  });

  test('shows a move that was passed over for being odd as no better than the one chosen, and no worse', () => {
    const { expert, view } = lottery([0, 1, -1], 0, [0, 2, 2]);
    expect(assessMoves(expert, view, { seed: 1 }).map(({ move, cost }) => [move, Math.round(cost)])).toEqual([
      [0, 0],
      [1, 0],
      [2, 1],
    ]);
  });

  test('has errors that hold the truth about 95 times in 100', () => {
    const { expert, view } = lottery([3, 0], 0.5);
    const runs = Array.from({ length: 400 }, (_, seed) => assessMoves(expert, view, { seed, work: 128 }));
    const shares = [
      runs.filter(([best]) => Math.abs(best.score - 3) < 2 * best.error),
      runs.filter(([, other]) => Math.abs(other.cost - 3) < 2 * other.costError),
    ].map((held) => held.length / runs.length);
    for (const share of shares) expect(Math.abs(share - 0.95)).toBeLessThan(0.035);
  });
});
