import { expect } from '@playwright/test';
import { button, movesShown, quickenTimers, stored, table, test } from './support/app';
import { autoplayToResult, startMighty } from './support/mighty';

test.beforeEach(async ({ context, page }) => {
  await quickenTimers(context);
  await context.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await page.goto('./');
  for (const picker of await page.getByRole('combobox').filter({ hasText: 'Expert bots' }).all()) {
    await picker.selectOption({ label: 'Expert bots' });
  }
});

test('experts play a hand of Mighty in two workers', async ({ page }) => {
  await startMighty(page);
  await autoplayToResult(page);
  expect(page.workers()).toHaveLength(2);
  await expect.poll(async () => JSON.stringify(await stored(page, 'hands'))).toContain('"bot":"expert"');
});

test('an expert duels', async ({ page }) => {
  await button(page, 'Play Duel').click();
  await expect(table(page)).toBeVisible();
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect.poll(() => movesShown(page), { timeout: 60_000 }).toBeGreaterThan(12);
  expect(page.workers()).toHaveLength(2);
});
