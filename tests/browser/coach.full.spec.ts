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
import { openSummary } from './support/practice';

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
  const [stage, explanation] = [page.getByTestId('stage'), page.getByTestId('explanation')];
  await expect(stage.getByRole('heading', { name: /^Auction Cost \d+/ })).toBeVisible({ timeout: 90_000 });
  await expect(explanation).toContainText(
    /Yours\s*Bid .*20.*You declare and go down in \d of 10 deals, instead of (9|10)/s,
  );
  await expect(stage).toHaveAttribute('data-moves', String(moves));
  await button(page, 'Show a likely line: Expert').click();
  await expect.poll(async () => Number(await stage.getAttribute('data-moves'))).toBeGreaterThan(moves + 5);
  await button(page, 'Show a likely line: Expert').click();
  await expect(stage).toHaveAttribute('data-moves', String(moves));

  // It is stored, so it opens again with no worker. With Autoplay on, the mistake may have been a bot's: no drill is set.
  expect(await stored(page, 'practice')).toMatchObject([{ verdicts: expect.any(Array) }]);
  await page.reload();
  await button(page, 'Review').click();
  await expect(explanation).toContainText(/Bid .*20/);
  expect(page.workers()).toHaveLength(0);
  await button(page, 'Try again from here').click();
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
  await openSummary(page);
  await expect(page.getByRole('dialog', { name: 'Summary' })).toContainText(/against the expert: \d+%/);
  await page.getByTestId('verdict').last().click();
  await expect(page.getByTestId('stage').locator('.zone').first()).toBeVisible();
  await button(page, 'Try again from here').click();
  await expect(page).toHaveURL(/#\/table\//);
  expect(await nextQuestion(page)).not.toBe('over');
});
