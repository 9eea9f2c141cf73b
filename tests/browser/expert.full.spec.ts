import { expect, type Page } from '@playwright/test';
import { button, chooseAtHome, movesShown, quickenTimers, stored, table, test } from './support/app';
import { autoplayToResult, startMighty } from './support/mighty';

const expertWorkers = (page: Page) => page.workers().filter((worker) => worker.url().includes('expert-worker'));

test.beforeEach(async ({ context, page }) => {
  await quickenTimers(context);
  await context.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await page.goto('./');
});

test('experts play a hand of Mighty in two workers', async ({ page }) => {
  await chooseAtHome(page, 'Mighty', 'Expert bots');
  await startMighty(page);
  await autoplayToResult(page);
  expect(expertWorkers(page)).toHaveLength(2);
  await expect.poll(async () => JSON.stringify(await stored(page, 'hands'))).toContain('"bot":"expert"');
});

test('an expert duels', async ({ page }) => {
  await chooseAtHome(page, 'Duel', 'Expert bots');
  await button(page, 'Play Duel').click();
  await expect(table(page)).toBeVisible();
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect.poll(() => movesShown(page), { timeout: 60_000 }).toBeGreaterThan(12);
  expect(expertWorkers(page)).toHaveLength(2);
});
