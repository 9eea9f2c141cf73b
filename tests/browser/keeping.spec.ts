import { expect } from '@playwright/test';
import { button, cardsHeld, movesShown, quickenTimers, stored, table, test } from './support/app';
import { answer, autoplayToResult, playUntil, startMighty } from './support/mighty';

test.beforeEach(({ context }) => quickenTimers(context));

test('a killed page goes on from the same card, and a new match does not replace it', async ({ context, page }) => {
  await page.goto('./');
  await startMighty(page);
  await playUntil(page, 'card');
  const [moves, cards] = [await movesShown(page), await cardsHeld(page)];
  await page.reload();
  await expect.poll(() => cardsHeld(page)).toEqual(cards);
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);

  const next = await context.newPage();
  await next.goto('./');
  await startMighty(next, '5 hands');
  await playUntil(next, 'bid');
  await next.goto('./');
  await expect(next.getByTestId('unfinished')).toHaveCount(2);
  await next.getByTestId('unfinished').filter({ hasText: '1/1' }).getByRole('link', { name: 'Resume' }).click();
  await expect.poll(() => cardsHeld(next)).toEqual(cards);
  expect(await movesShown(next)).toBe(moves);
});

test('a card is not shown as played until it is stored', async ({ page }) => {
  await page.goto('./');
  await startMighty(page);
  await playUntil(page, 'card');
  const cards = await cardsHeld(page);
  // A transaction that never runs out of requests holds every other write back.
  await page.evaluate(() => {
    const opening = indexedDB.open('pocket-table');
    opening.onsuccess = () => {
      const store = opening.result.transaction('matches', 'readwrite').objectStore('matches');
      const hold = () => void (document.body.dataset.store === 'free' || (store.count().onsuccess = hold));
      hold();
      document.body.dataset.store = 'held';
    };
  });
  await expect(page.locator('body')).toHaveAttribute('data-store', 'held');

  const played = answer(page, 'card');
  await expect(page.locator('[data-card][aria-pressed=true]')).toBeVisible();
  await page.waitForTimeout(1000);
  expect(await cardsHeld(page)).toEqual(cards);
  await page.evaluate(() => (document.body.dataset.store = 'free'));
  await played;
  await expect.poll(() => cardsHeld(page)).toHaveLength(cards.length - 1);
});

test('of two tabs on one match, the newer plays and the other says so @full', async ({ context, page }) => {
  await page.goto('./');
  await startMighty(page);
  await playUntil(page, 'bid');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(table(other)).toBeVisible();
  await expect(page.getByText('This match is now open in another tab.')).toBeVisible();
  await button(page, 'Play here').click();
  await expect(table(page)).toBeVisible();
  await expect(table(other)).toBeHidden();
});

test('where the store is refused, the player is told and plays on @full', async ({ context, page }) => {
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('refuses to store');
  await startMighty(page);
  await autoplayToResult(page);
});

test('when the disk is full, the player is told, plays on, and the hand is stored once there is room @full', async ({
  page,
}) => {
  await page.goto('./');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    addEventListener('space-freed', () => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await startMighty(page);
  await expect(page.getByRole('alert')).toContainText('out of space');
  await autoplayToResult(page);
  expect(await stored(page, 'hands')).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event('space-freed')));
  await button(page, 'Play again').click();
  await expect.poll(() => stored(page, 'hands')).toHaveLength(1);
});
