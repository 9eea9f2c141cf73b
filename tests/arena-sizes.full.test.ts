import { expect, test } from 'vitest';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { measureExpert } from '../scripts/arena/expert';
import { mightyContest } from '../scripts/arena/mighty';
import { Results } from '../scripts/arena/results';

const SIZES = [2, 3, 4, 5, 6, 7];

test.each(SIZES.flatMap((seats) => (['nts', 'standard'] as const).map((preset) => [seats, preset] as const)))(
  'at %i seats under %s, club plays 70%% of deals, makes half its contracts and beats random cards',
  (seats, preset) => {
    const [overRandom, , made, thrownIn] = mightyContest.measure(atSeats(PRESETS[preset], seats), 300, 1);
    expect(thrownIn.mean).toBeLessThanOrEqual(0.3);
    expect(made.mean).toBeGreaterThanOrEqual(0.5);
    expect(overRandom.mean - overRandom.margin).toBeGreaterThan(0);
  },
);

test.each(SIZES)('at %i seats the expert gains over club, even at low work', async (seats) => {
  const run = { deals: 80, seed: 1, work: 32 };
  const [{ mean, margin }] = await measureExpert('mighty', atSeats(PRESETS.nts, seats), run, new Results());
  expect(mean - margin).toBeGreaterThan(0);
});
