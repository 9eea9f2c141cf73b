import { expect } from '@playwright/test';
import { button, quickenTimers, seedRandomness, stored, test } from './support/app';
import { startDuel } from './support/duel';
import { autoplayToResult, startMighty } from './support/mighty';

test.use({ serviceWorkers: 'block' });
test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
});

test('a reload keeps the last result of a match, with its sheet and its winner', async ({ page }) => {
  await page.goto('./');
  await startMighty(page, '5 hands');
  await autoplayToResult(page);
  for (let hand = 2; hand <= 5; hand++) {
    await button(page, 'Next hand').click();
    await expect(page.getByTestId('result')).toContainText(`Hand ${hand} of 5`, { timeout: 90_000 });
  }
  await button(page, 'Play again').waitFor();
  await expect.poll(() => stored(page, 'matches')).toEqual([]);
  const shown = await page.getByTestId('result').innerText();
  expect(shown).toMatch(/wins? the match|share the match/);
  await page.reload();
  await expect(page.getByTestId('result')).toHaveText(shown, { useInnerText: true });
});

test('a reload keeps the result of a duel, from which another can be begun', async ({ page }) => {
  await startDuel(page, 'Speed');
  await autoplayToResult(page);
  await button(page, 'Play again').waitFor();
  await expect.poll(() => stored(page, 'matches')).toEqual([]);
  const shown = await page.getByTestId('result').innerText();
  await page.reload();
  await expect(page.getByTestId('result')).toHaveText(shown, { useInnerText: true });
  await button(page, 'Play again').click();
  await expect(page.getByTestId('table')).toHaveAttribute('data-state', 'playing');
});
