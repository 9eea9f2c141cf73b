import { describe, expect, test } from 'vitest';
import { mighty } from '$lib/games/mighty/mighty';
import { viewOf } from '$lib/games/mighty/view';
import { seededRandom } from '$lib/core/random';
import { replayAs } from '$lib/records/replay';
import { readCases } from '../../../../../tests/suites/cases';
import { compare } from '../../coaching';
import { estimateOf, gaps, race, type Estimate } from '../../search/race';
import { mightyExpert } from './mighty-expert';

const SEEDS = Array.from({ length: 16 }, (_, seed) => seed);

/** With honest errors the ratio is 1, give or take 0.18 over this many seeds. */
function expectHonest(estimates: Estimate[]) {
  const spread = estimateOf(estimates.map(({ mean }) => mean)).error * Math.sqrt(estimates.length);
  const reported = Math.sqrt(estimateOf(estimates.map(({ error }) => error ** 2)).mean);
  expect(spread / reported).toBeLessThan(1.55);
  expect(spread / reported).toBeGreaterThan(0.45);
}

describe.each(readCases('expert-doubts'))('where $about, seeds differ by as much as', (record) => {
  const replayed = replayAs(mighty, record);
  const { state } = replayed.ok ? replayed.value : expect.fail(JSON.stringify(replayed));
  const view = viewOf(state, state.toMove);
  const decisionBy = (seed: number) => mightyExpert.decisionFor(view, seededRandom(seed), false);

  test('a hint says', () => {
    const budget = { samples: mightyExpert.usualWork * decisionBy(0).effort, thorough: { keep: [1] } };
    expectHonest(SEEDS.map((seed) => estimateOf(gaps(race(decisionBy(seed), budget), 0, 1))));
  });

  test('a review says', async () => {
    const [first, second] = decisionBy(0).plans.map(({ moves }) => moves);
    const comparisons = SEEDS.map((seed) => compare({ game: mighty.id, view, seed, choices: [first, second] }));
    expectHonest((await Promise.all(comparisons)).map(({ gain, error }) => ({ mean: gain, error })));
  });
});
