import type { Browser } from '@playwright/test';
import { startMighty } from '../../tests/browser/support/mighty';
import { startStaticHost } from '../../tests/browser/support/static-host';

const CPU_SLOWDOWN = 4;
/** A person's pace. Playwright's own clicks are not used, since their checks run on the page's main thread. */
const TAP_MS = 350;

declare const longTasks: number[];

/** Where a player who bids until declarer taps next. Null while it is not their turn. */
function nextTap(): { x: number; y: number } | 'over' | null {
  if (document.querySelector('[data-testid=result] footer .btn')) return 'over';
  if (!document.querySelector('[data-testid=prompt] .urgent, .ways')) return null;
  const [target] = [
    '.ways button',
    '[data-playable=true]',
    '[data-panel=throwIn] .btn',
    '[data-testid=actions] .btn.go:enabled',
    '[data-panel=exchange]',
    '[data-testid=actions] .btn:enabled',
  ].flatMap((selector) => document.querySelector(selector) ?? []);
  const tapped = target?.matches('[data-panel=exchange]')
    ? document.querySelector('[data-card][aria-pressed=false]')
    : target;
  const box = tapped?.getBoundingClientRect();
  return box ? { x: box.left + 18, y: box.top + 22 } : null;
}

/** The main-thread tasks over 50 ms, from the first card dealt to the result of a hand played by tapping. */
export async function benchLongTasks(browser: Browser): Promise<Record<string, number>> {
  const host = await startStaticHost();
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en', hasTouch: true });
  try {
    const page = await context.newPage();
    await page.goto(host.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await startMighty(page);
    await page.locator('[data-card]').first().waitFor();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.evaluate(() => {
      Object.assign(window, { longTasks: [] });
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
        type: 'longtask',
      });
    });

    for (let tap = await page.evaluate(nextTap); tap !== 'over'; tap = await page.evaluate(nextTap)) {
      if (tap) await page.touchscreen.tap(tap.x, tap.y);
      await page.waitForTimeout(TAP_MS);
    }
    await page.waitForTimeout(TAP_MS);
    const tasks = await page.evaluate(() => longTasks);
    return { tasksOver50Ms: tasks.length, longestOfThoseMs: Math.max(0, ...tasks) };
  } finally {
    await context.close();
    await host.stop();
  }
}
