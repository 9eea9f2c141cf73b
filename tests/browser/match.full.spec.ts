import { expect } from '@playwright/test';
import { button, chooseAtHome, quickenTimers, stored, test } from './support/app';
import { playUntil, startMighty } from './support/mighty';

test('a five-hand standard match is played by tapping, and its sheet adds up', async ({ context, page }) => {
  await quickenTimers(context);
  await page.goto('./');
  await chooseAtHome(page, 'Mighty', 'Standard');
  await startMighty(page, '5 hands');
  for (let hand = 1; hand <= 5; hand++) {
    await playUntil(page, 'result', hand === 2);
    if (hand === 5) break;
    await button(page, 'Next hand').click();
    await expect(page.getByTestId('result')).toBeHidden();
  }
  await expect(page.getByRole('heading', { name: /(wins?|share) the match/ })).toBeVisible();
  await expect.poll(() => stored(page, 'hands')).toHaveLength(5);

  const hands = (await stored(page, 'hands')) as { scores: number[] }[];
  const totals = [0, 1, 2, 3, 4].map((seat) => hands.reduce((sum, { scores }) => sum + scores[seat], 0));
  const shownTotals = async () =>
    (await page.locator('tfoot td').allTextContents()).map((total) => Number(total.replace('−', '-')));
  await expect.poll(shownTotals).toEqual(totals);
  await page.reload();
  await expect.poll(shownTotals).toEqual(totals);
});
