import { describe, expect, it } from 'vitest';
import { judge, likelyLines, playSeat, type JudgeRequest } from '$lib/bots/coaching';
import { mighty } from '$lib/games/mighty/mighty';
import { parseMove } from '$lib/games/mighty/notation';
import type { View } from '$lib/games/mighty/view';
import { replay, type Replay } from '$lib/records/replay';
import { sampleGame } from '../../../scripts/bench/sample-hands';
import { readCases } from '../../../tests/suites/cases';
import { SURE_HAND } from '../../../tests/support/sure-hand';
import { choicesOf, costsBySkill, decisionsOf, review, totalCost } from './review';

async function replayOf(record: unknown): Promise<Replay> {
  const replayed = await replay(record);
  return replayed.ok ? replayed.value : expect.fail(JSON.stringify(replayed));
}

const quickly = (request: JudgeRequest) => judge({ ...request, work: 50 });

describe('a review', () => {
  const [record] = readCases('mighty-nts');

  it('takes up every choice that the seat had, and no forced move', async () => {
    const steps = record.expect.steps.flatMap(({ seat, legal }: { seat: number; legal: string[] }, step: number) =>
      seat === 2 && legal.length > 1 ? [step] : [],
    );
    expect(decisionsOf(await replayOf(record), 2).map(({ step, view }) => [step, view.seat])).toEqual(
      steps.map((step: number) => [step, 2]),
    );
  });

  it('leaves out the cards that a claim played', async () => {
    const claimed = await replayOf(SURE_HAND);
    const before = decisionsOf(claimed, 1);
    claimed.moves.push(...claimed.game.claim!(claimed.state)!.map(([seat, move]) => ({ seat, move })));
    expect(decisionsOf(claimed, 1)).toEqual(before);
  });

  it('finds a bid of 20 on a worthless hand to be costly, says why, and shows a line in which that happens', async () => {
    const blunder = await replayOf({ ...record, moves: ['keep', 'bid H 11', 'pass', 'bid C 20'] });
    const verdict = (await review(blunder, 3, quickly)).at(-1)!;
    expect(verdict).toMatchObject({ mark: 'mistake', skill: 'bidding', played: [parseMove('bid C 20')] });
    expect(verdict.cost).toBeGreaterThan(5);
    expect(verdict.contrast.scores[0] - verdict.contrast.scores[1]).toBeCloseTo(verdict.cost);
    expect(verdict.contrast.differences).toEqual([{ fact: '-declaresAndFails', shares: [0, expect.closeTo(1, 1)] }]);

    const { view, step: seed } = verdict;
    const lines = await likelyLines({ game: 'mighty', view, seed, work: 50, choices: choicesOf(verdict) });
    const ends = lines.map(({ frames }) => frames.at(-1)!.view as View);
    expect(ends.map(({ phase, declarer }) => [phase, declarer === 3])).toEqual([
      ['over', false],
      ['over', true],
    ]);
    expect(lines[0].score).toBeGreaterThan(lines[1].score);
  });

  it('judges the discards, the contract and the friend as one plan, and adds up by skill', async () => {
    const game = await replayOf(record);
    const { declarer } = game.game.view(game.state, null) as View;
    const verdicts = await review(game, declarer!, quickly);
    expect(verdicts.filter(({ skill }) => skill === 'exchange')).toMatchObject([
      { played: { length: 5 }, other: { length: 5 } },
    ]);
    const costs = costsBySkill(verdicts);
    expect(Object.keys(costs)).toEqual(['bidding', 'exchange', 'declaring']);
    expect(costs.bidding + costs.exchange + costs.declaring).toBeCloseTo(totalCost(verdicts));
  });

  it('is the same whatever the seat could not see', async () => {
    const moves = record.moves.slice(0, 4);
    const [one, other] = [2, 4].map((seat) => record.hands[seat]);
    const swapped = { ...record, moves, hands: record.hands.with(2, other).with(4, one) };
    const reviews = [{ ...record, moves }, swapped].map(async (game) => review(await replayOf(game), 3, quickly));
    const [seen, unseen] = await Promise.all(reviews);
    expect(seen).not.toEqual([]);
    expect(unseen).toEqual(seen);
  });

  it('praises a right choice where the plain one is clearly worse', async () => {
    const { default: drills } = await import('../ui/games/mighty/coach/drills.json');
    const verdicts = [];
    for (const { record, best } of drills.filter(({ skill }) => skill === 'declaring').slice(0, 3)) {
      const { game, state } = await replayOf(record);
      const view = game.view(state, game.toMove(state));
      verdicts.push(await judge({ game: 'mighty', view, moves: [parseMove(best[0])!], seed: 1 }));
    }
    const marks = verdicts.map(({ mark }) => mark);
    expect([marks.includes('mistake'), marks.includes('praise')]).toEqual([false, true]);
  });

  it('judges a duel in chances of winning', async () => {
    const { record: duel } = await sampleGame('duel', 1);
    const verdicts = await review(await replayOf({ ...duel, moves: duel.moves.slice(0, 12) }), 0, quickly);
    expect(verdicts.length).toBeGreaterThan(1);
    for (const score of verdicts.flatMap(({ contrast }) => contrast.scores))
      expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(0.5);
  });

  it('has the expert play a seat the same way every time', async () => {
    const { options, deal } = await replayOf(record);
    const play = () => playSeat({ game: mighty.id, options, deal, seat: 1, work: 5 });
    const moves = await play();
    expect(mighty.toMove((await replayOf({ ...record, moves })).state as never)).toBe(-1);
    expect(await play()).toEqual(moves);
  });
});
