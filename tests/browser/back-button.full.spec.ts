import { expect, type Page } from '@playwright/test';
import { button, cardsHeld, quickenTimers, seedRandomness, table, test } from './support/app';
import { dialog, nextQuestion, startDuel } from './support/duel';
import { playUntil, startMighty } from './support/mighty';
import { startMatch, test as roomTest } from './support/room';

/** Presses the button, and waits until the router has settled, whether it went back or stayed. */
async function goBack(page: Page) {
  await page.evaluate(async () => {
    const popped = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.back();
    await popped;
  });
}

async function expectBackToClose(page: Page, remaining = 0) {
  const address = page.url();
  await goBack(page);
  await expect(dialog(page)).toHaveCount(remaining);
  await expect(page).toHaveURL(address);
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test('back closes a sheet, then leaves a game that can be resumed', async ({ context, page }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
  await page.goto('./');
  await startMighty(page);
  await playUntil(page, 'card');
  const cards = await cardsHeld(page);
  await button(page, 'Menu').click();
  await expect(dialog(page)).toBeVisible();
  await expectBackToClose(page);
  await goBack(page);
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect.poll(() => cardsHeld(page)).toEqual(cards);

  await startDuel(page);
  await nextQuestion(page);
  await page.locator('[data-card]').first().click();
  await expect(dialog(page)).toBeVisible();
  await expectBackToClose(page);
  await goBack(page);
  await expect(page.getByTestId('unfinished')).toHaveCount(2);
});

roomTest('in a room, back closes the top sheet first, and asks once before leaving a match', async ({ club }) => {
  const { pages } = await club.gather(2);
  const [host, guest] = pages;
  await host.getByTestId('room-rules').click();
  await button(host, 'Change these').click();
  await expect(dialog(host)).toHaveCount(2);
  await expectBackToClose(host, 1);
  await expectBackToClose(host);

  await startMatch(pages);
  await goBack(guest);
  await expect(table(guest)).toBeHidden();
  const lobby = guest.url();
  await goBack(guest);
  await expect(dialog(guest)).toContainText('Leave');
  await expect(guest).toHaveURL(lobby);
  await expectBackToClose(guest);
  await goBack(guest);
  await expect(guest.getByTestId('unfinished')).toBeVisible();
});
