import { describe, expect, it } from 'vitest';
import { readCases, sortSteps } from '../../../../tests/suites/cases';
import { replayAs } from '$lib/records/replay';
import { duel } from './duel';

describe.each(['basic', 'classic', 'speed'])('the recorded %s duels', (preset) => {
  it.each(readCases(`duel-${preset}`))('offer the expected moves and end as expected (%#)', (record) => {
    const steps: { seat: number; legal: string[] }[] = [];
    const replayed = replayAs(duel, record, (_, state) => {
      const seat = duel.toMove(state);
      steps.push({ seat, legal: duel.legalMoves(state).map((move) => duel.writeMove(state, seat, move)) });
    });
    expect(sortSteps(steps)).toEqual(sortSteps(record.expect.steps));
    const { winner, life } = record.expect;
    expect(replayed.ok && duel.report(replayed.value.state)).toEqual({ winner, life });
  });
});

it.each(readCases('duel-rulings'))('rules rightly where $about', (record) => {
  const replayed = replayAs(duel, record);
  expect(replayed.ok && duel.report(replayed.value.state)).toEqual(record.expect);
});

describe('a bad record', () => {
  it.each(readCases('illegal').filter((record) => record.game === 'duel'))('is refused: $about', (record) => {
    const replayed = replayAs(duel, record);
    expect(replayed.ok).toBe(false);
    expect(!replayed.ok && replayed.at).toBe(record.expect.at);
  });
});
