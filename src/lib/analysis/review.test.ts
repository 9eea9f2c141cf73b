import { describe, expect, it } from 'vitest';
import { assess } from '$lib/bots/answer';
import { mighty } from '$lib/games/mighty/mighty';
import { parseMove } from '$lib/games/mighty/notation';
import { replayAs, type Replay } from '$lib/records/replay';
import { readCases } from '../../../tests/suites/cases';
import { costliest, decisionsOf, judge, review, type Verdict } from './review';

function replayOf(record: unknown) {
  const replayed = replayAs(mighty, record);
  return (replayed.ok ? replayed.value : expect.fail(JSON.stringify(replayed))) as unknown as Replay;
}

describe('a review', () => {
  const [record] = readCases('mighty-nts');
  const [decision] = decisionsOf(replayOf(record), 0);
  const verdictAt = (cost: number, costError: number) =>
    judge(
      decision,
      [
        { move: -1, score: 1, error: 1, cost: 0, costError: 0 },
        { move: decision.move, score: 1 - cost, error: 1, cost, costError },
      ],
      0.3,
    );

  it('takes up every choice that the seat had, and no forced move', () => {
    const steps = record.expect.steps.flatMap(({ seat, legal }: { seat: number; legal: string[] }, step: number) =>
      seat === 2 && legal.length > 1 ? [step] : [],
    );
    expect(decisionsOf(replayOf(record), 2).map(({ step, view }) => [step, view.seat])).toEqual(
      steps.map((step: number) => [step, 2]),
    );
  });

  it('charges only a cost that is beyond the noise and big enough to matter', () => {
    expect([verdictAt(2, 0.5), verdictAt(2, 1), verdictAt(0.2, 0.01)].map(({ cost }) => cost)).toEqual([2, 0, 0]);
  });

  it('ranks the costliest moves', () => {
    expect(
      costliest(
        [1, 0, 4, 2, 3].map((cost) => verdictAt(cost, 0.1)),
        3,
      ).map(({ cost }) => cost),
    ).toEqual([4, 3, 2]);
  });

  it('finds a bid of 20 on a worthless hand to be costly', async () => {
    const blunder = replayOf({ ...record, moves: ['keep', 'bid H 11', 'pass', 'bid C 20'] });
    const verdicts: Verdict[] = [];
    for await (const verdict of review('mighty', decisionsOf(blunder, 3), 0.3, (request) =>
      assess({ ...request, work: 20 }),
    ))
      verdicts.push(verdict);
    const [worst] = costliest(verdicts, 1);
    expect(worst.move).toBe(parseMove('bid C 20'));
    expect(worst.cost).toBeGreaterThan(5);
    expect(worst.best.score - worst.played.score).toBeCloseTo(worst.cost);
  });
});
