import type { Browser } from '@playwright/test';
import { startStaticHost } from '../../tests/browser/support/static-host';
import { playUntil, startMighty } from '../../tests/browser/support/mighty';

const CPU_SLOWDOWN = 4;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** The longest main-thread task, in milliseconds, from the first card dealt to the result of a hand played by tapping. */
export async function longestTask(browser: Browser): Promise<{ longestTaskMs: number; tasksOver50Ms: number }> {
  const host = await startStaticHost();
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en' });
  try {
    const page = await context.newPage();
    await page.goto(host.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await startMighty(page);
    await page.locator('[data-card]').first().waitFor();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
    await page.evaluate(() => void performance.mark('main-thread'));
    await playUntil(page, 'result', true);
    const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());

    const main = traceEvents.find((event) => event.name === 'main-thread');
    const tasks = traceEvents
      .filter(({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid)
      .map(({ dur = 0 }) => dur / 1000);
    if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
    return {
      longestTaskMs: tasks.reduce((longest, task) => Math.max(longest, task)),
      tasksOver50Ms: tasks.filter((task) => task > 50).length,
    };
  } finally {
    await context.close();
    await host.stop();
  }
}
