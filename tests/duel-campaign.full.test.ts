import { expect, it } from 'vitest';
import { measureBosses, measureCampaign } from '../scripts/arena/duel-campaign';
import { CAMPAIGN, CHAPTERS } from '$lib/bots/duel/campaign/campaign';

it('gets harder with each chapter, and ends each harder than it began', () => {
  const wins = measureCampaign(120, 2).map(({ mean }) => mean);
  const chapters = CHAPTERS.map((chapter) => wins.filter((_, index) => CAMPAIGN[index].chapter === chapter));
  const means = chapters.map((all) => all.reduce((sum, one) => sum + one) / all.length);
  expect(means).toEqual([...means].sort((one, other) => one - other));
  for (const all of chapters) expect(all.at(-1)).toBeGreaterThan(all[0]);
});

it('ends in bosses that no starter beats more than three times in ten, even with club playing their decks', () => {
  const rows = [...measureBosses(60, 2)];
  expect(rows).toHaveLength(36);
  for (const { label, mean } of rows) expect(mean, label).toBeGreaterThanOrEqual(0.7);
});
