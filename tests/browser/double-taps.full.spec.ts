import { expect, type Locator, type Page } from '@playwright/test';
import { button, cardsHeld, movesShown, openAddress, seedRandomness, stored, table, test } from './support/app';
import { dialog, nextQuestion, startDuel } from './support/duel';
import { startRules } from './support/house';
import { CARD_CORNER } from './support/mighty';
import { EXCHANGE, openAtEnd, playFrom } from './support/positions';

test.use({ hasTouch: true });
test.beforeEach(({ context }) => seedRandomness(context, 1));

async function centreOf(control: Locator) {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps carry their own times, 150 ms apart, however long the page takes over what comes `between`. */
async function tapTwice(page: Page, control: Locator, between?: () => Promise<unknown>, second?: Locator) {
  const session = await page.context().newCDPSession(page);
  const at = await centreOf(control);
  const start = Date.now() / 1000;
  async function tap(point: { x: number; y: number }, timestamp: number) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  }
  await tap(at, start);
  await between?.();
  await tap(second ? await centreOf(second) : { x: at.x + 4, y: at.y - 3 }, start + 0.15);
  // Whatever the second tap set off is on its way by the next frames.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test('a Duel card opens and stays open, and a quick tap elsewhere still plays it', async ({ page }) => {
  await startDuel(page);
  await nextQuestion(page);
  const moves = await movesShown(page);
  const cards = page.locator('.hand [data-card]:not(.idle)');
  for (const card of await cards.all()) {
    await tapTwice(page, card, () => dialog(page).locator('.btn.go').click({ trial: true }));
    await expect(dialog(page)).toBeVisible();
    await page.keyboard.press('Escape');
  }
  expect(await movesShown(page)).toBe(moves);
  await tapTwice(page, cards.first(), undefined, dialog(page).locator('.btn.go'));
  await expect.poll(() => movesShown(page)).toBeGreaterThan(moves);
});

test('Discard calls no friend, and a card is still played by two quick taps', async ({ page }) => {
  await playFrom(page, EXCHANGE);
  for (const card of ['H2', 'H3', 'D2']) await page.locator(`[data-card=${card}]`).click(CARD_CORNER);
  const call = page.locator('[data-panel=friend] .btn.go');
  await tapTwice(page, button(page, /^Discard, play/), () => call.waitFor());
  await expect(call).toBeEnabled();
  await expect(table(page)).toHaveAttribute('data-moves', '9');
  await call.click();
  const card = page.locator('[data-playable=true]').last();
  await tapTwice(page, card, () => page.locator('[data-card][aria-pressed=true]').waitFor());
  await expect.poll(() => cardsHeld(page)).toHaveLength(9);
});

test('Play from here starts one match, and a stepper takes every tap', async ({ page }) => {
  await openAtEnd(page, EXCHANGE);
  await tapTwice(page, button(page, 'Previous move'));
  await expect(page.getByTestId('replay')).toHaveAttribute('data-step', '3');
  await tapTwice(page, button(page, 'Play from here'));
  await expect(page.getByRole('switch', { name: 'Autoplay' })).toBeVisible();
  await expect(page.locator('[data-card]').first()).toBeVisible();
  expect(await stored(page, 'matches')).toHaveLength(1);
});

test('saving house rules starts no match, and a key is never held up', async ({ page }) => {
  await startRules(page, 'mighty', 'Standard', 'Friday');
  const play = button(page, /^Play/);
  await tapTwice(page, button(page, 'Save'), () => play.waitFor());
  await expect(play).toBeVisible();
  expect(await stored(page, 'matches')).toEqual([]);
  await play.press('Enter');
  await expect(table(page)).toBeVisible();
});

test('ending a turn on one phone does not lift the cover', async ({ page }) => {
  await openAddress(page, './#/duel/one-phone');
  await page.getByLabel('Name of player 1').fill('Mina');
  await page.getByLabel('Name of player 2').fill('Joon');
  await button(page, 'Start').click();
  const cover = page.getByTestId('cover');
  await tapTwice(page, button(page, /^I am /), () => cover.waitFor({ state: 'detached' }));
  await expect(dialog(page)).toHaveCount(0);
  await page.locator('.hand [data-card]:not(.idle)').first().click();
  await dialog(page).locator('.btn.go').click();
  await tapTwice(page, button(page, 'End turn'), () => cover.waitFor());
  await expect(cover).toBeVisible();
});
