import { expect, type Page } from '@playwright/test';
import { CARD_CORNER } from './mighty';

export const coach = (page: Page) => page.getByTestId('coach');
export const coachWords = (page: Page) => page.locator('#coach-words');
export const pointed = (page: Page) => page.locator('button[data-pointed]');
export const lessonEnd = (page: Page) => page.locator('dialog:has(.mark)');

type Wanted = 'next' | 'tap' | 'end';

/** What the coach wants now, if anything. Reads no words, so it serves every language. */
function wantedNow(): Wanted | false {
  if (document.querySelector('dialog .mark')) return 'end';
  if (document.querySelector('[data-testid=coach] .btn')) return 'next';
  if (document.querySelector('button[data-pointed]:enabled')) return 'tap';
  return !!document.querySelector('[data-testid=result]') && !document.querySelector('[data-step]') && 'end';
}

export async function nextWish(page: Page) {
  return (await (await page.waitForFunction(wantedNow, null, { timeout: 60_000 })).jsonValue()) as Wanted;
}

/** The pointer follows the board a few times a second. */
const pointerHasLooked = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<void>((done) => {
        const timer = setInterval(() => done(clearInterval(timer)), 90);
      }),
  );

export async function tapAsTold(page: Page, wish: Wanted) {
  const target = wish === 'next' ? coach(page).locator('.btn') : pointed(page);
  const isFanned = await target.evaluate((button) => button.matches('.hand [data-card]'));
  await target.click({ timeout: 10_000, ...(isFanned ? CARD_CORNER : {}) });
  await pointerHasLooked(page);
}

/** Does whatever the coach points at, until the lesson or the game is over, or `stop` says so. */
export async function followCoach(page: Page, stop: (wish: Wanted) => Promise<unknown> = async () => false) {
  await expect(coach(page)).toBeVisible();
  for (let wish = await nextWish(page); wish !== 'end' && !(await stop(wish)); wish = await nextWish(page)) {
    await tapAsTold(page, wish);
  }
}
