import { expect, type Page } from '@playwright/test';
import { cardsHeld, movesShown, table } from './app';
import { answer, turnNow } from './mighty';
import { switchOnAutoplay, tapUntil } from './room';

export const trouble = (page: Page) => page.getByTestId('trouble');

/** Taps on until the second trick is under way, and the table waits for one of these people. */
export async function playIntoTrick(pages: Page[]) {
  for (let next = 0; ; next++) {
    const page = pages[next % pages.length];
    const turn = await turnNow(page);
    if (!turn) continue;
    const isSecondCard = turn === 'card' && (await cardsHeld(page)).length === 9;
    await answer(page, turn, page === pages[0]);
    if (isSecondCard) break;
  }
  return restingPoint(pages);
}

/** What each page shows, once the bots have stopped and all agree. */
export async function restingPoint(pages: Page[]) {
  let last = '';
  const isStill = async () => {
    const counts = await Promise.all(pages.map(movesShown));
    const before = last;
    last = counts.join();
    return new Set(counts).size === 1 && last === before;
  };
  await expect.poll(isStill, { intervals: [1200] }).toBe(true);
  return Promise.all(pages.map(showing));
}

export async function showing(page: Page) {
  return { moves: await movesShown(page), cards: await cardsHeld(page) };
}

export async function expectInPlay(page: Page, shown: Awaited<ReturnType<typeof showing>>) {
  await expect(table(page)).toHaveAttribute('data-state', 'playing');
  await expect.poll(() => showing(page)).toEqual(shown);
}

/** Does the harm, and gives the milliseconds until every page that paused has a host again. */
export async function timeTakeover(pages: Page[], harm: () => Promise<unknown>) {
  const watchers = await Promise.all(
    pages.map((page) =>
      table(page).evaluateHandle((element) => {
        const watcher = { resumedAt: 0 };
        new MutationObserver((changes) => {
          if (changes.some(({ oldValue }) => oldValue === 'paused')) watcher.resumedAt = Date.now();
        }).observe(element, { attributeFilter: ['data-state'], attributeOldValue: true });
        return watcher;
      }),
    ),
  );
  const start = Date.now();
  await harm();
  const resumptions = () => Promise.all(watchers.map((watcher) => watcher.evaluate(({ resumedAt }) => resumedAt)));
  // A page that hears of the new host before it misses the old one never pauses.
  await expect.poll(async () => (await resumptions()).some(Boolean), { timeout: 30_000 }).toBe(true);
  for (const page of pages) await expect(table(page)).toHaveAttribute('data-state', 'playing');
  const times = await resumptions();
  return Math.max(...times) - start;
}

/** Stops the page's scripts, as a phone does to an app in the background. Gives the way to thaw it. */
export async function freeze(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  return () => session.send('Debugger.disable');
}

/** Taps on for a whole round of moves, which every page must come to show. */
export async function expectPlayGoesOn(pages: Page[]) {
  const goal = (await movesShown(pages[0])) + 5;
  await tapUntil(pages, async () => (await Promise.all(pages.map(movesShown))).every((moves) => moves >= goal));
}

/** Plays the hand out, and checks that every page has the same result and has verified the deal. */
export async function finishHand(pages: Page[], timeout = 90_000) {
  await switchOnAutoplay(pages);
  for (const page of pages) await expect(page.getByTestId('result')).toContainText('Deal verified', { timeout });
  expect(new Set(await Promise.all(pages.map(movesShown))).size).toBe(1);
}
