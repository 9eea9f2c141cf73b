import { expect } from '@playwright/test';
import {
  button,
  cardsHeld,
  movesShown,
  openAddress,
  quickenTimers,
  seedRandomness,
  stored,
  table,
  test,
} from './support/app';
import { nextQuestion, startDuel } from './support/duel';
import { answer, autoplayToResult, playUntil, startMighty } from './support/mighty';

test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
});

test('a hint can be played, and a reckless bid is found by the review and tried again', async ({ page }) => {
  await page.goto('./');
  await startMighty(page);
  await playUntil(page, 'bid');
  await expect(page.locator('[data-card]')).toHaveCount(10);
  const [moves, cards] = [await movesShown(page), await cardsHeld(page)];
  await button(page, 'Higher bids').click();
  await button(page, '20').click();
  await answer(page, 'bid', true);
  await playUntil(page, 'card');

  await button(page, 'Menu').click();
  await button(page, 'Cards still out').click();
  const counts = page.getByRole('dialog').last().locator('.tag');
  await expect
    .poll(async () => (await counts.allTextContents()).reduce((sum, count) => sum + Number(count), 0))
    .toBe(40);
  await page.keyboard.press('Escape');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await button(page, /^Play: /)
    .first()
    .click();
  await expect.poll(() => cardsHeld(page)).toHaveLength(9);

  await autoplayToResult(page);
  await expect.poll(() => stored(page, 'hands')).toMatchObject([{ aids: ['hint', 'autoplay'] }]);
  await button(page, 'Review').click();
  const worst = page.getByTestId('verdict').first();
  await expect(worst.locator('summary')).toContainText(/Bid .*20\s*Cost \d+/, { timeout: 90_000 });
  await worst.getByRole('button', { name: 'Try again from here' }).click();
  await expect(table(page)).toHaveAttribute('data-moves', String(moves));
  await expect.poll(() => cardsHeld(page)).toEqual(cards);
});

test('a duel has hints too', async ({ page }) => {
  await startDuel(page);
  await nextQuestion(page);
  const moves = await movesShown(page);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(/\d+%/);
  await button(page, /^Play: /)
    .first()
    .click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(moves);
});

test('a duel is reviewed from History, and the review can be cancelled', async ({ page }) => {
  await startDuel(page, 'Speed');
  await autoplayToResult(page);
  await expect.poll(() => stored(page, 'hands')).toHaveLength(1);
  await openAddress(page, './#/history');
  await page.getByTestId('history-entry').getByRole('link').click();
  await button(page, 'Menu').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => page.workers()).toHaveLength(0);

  await button(page, 'Menu').click();
  await button(page, 'Review').click();
  const last = page.getByTestId('verdict').last();
  await last.locator('summary').click({ timeout: 120_000 });
  await expect(last).toContainText(/\d+%/);
  await last.getByRole('button', { name: 'Try again from here' }).click();
  await expect(page).toHaveURL(/#\/table\//);
  expect(await nextQuestion(page)).not.toBe('over');
});
