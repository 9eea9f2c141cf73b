import type { Browser, Page } from '@playwright/test';
import { quickenTimers, seedRandomness } from '../../tests/browser/support/app';
import { startMighty } from '../../tests/browser/support/mighty';
import { startStaticHost } from '../../tests/browser/support/static-host';
import { baselineBuild } from './baseline-build';
import { percentile } from './percentile';

const CPU_SLOWDOWN = 4;
const HANDS = 3;
/** Shortens the bots' pauses, in which nothing is measured. */
const TIMERS_QUICKER = 3;
/** A person's pace. Playwright's own clicks are not used, since their checks run on the page's main thread. */
const TAP_MS = 350;

declare const tapDelays: number[];
declare const scheduler: { postTask(task: () => void, options: { priority: 'user-blocking' }): void };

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

/** From the finger's lifting to the end of the next frame. Event Timing would round that to 8 ms, and omit quick taps. */
function timeTaps(): void {
  Object.assign(window, { tapDelays: [] });
  addEventListener(
    'click',
    ({ timeStamp }) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => tapDelays.push(performance.now() - timeStamp), { priority: 'user-blocking' }),
      ),
    true,
  );
}

/** The older build's home has other controls. */
async function startOnBaseline(page: Page): Promise<void> {
  await page.getByLabel('Match length').first().selectOption({ label: '1 hand' });
  await page.getByRole('button', { name: 'Play Mighty' }).click();
}

/** The milliseconds that each tap waited for its paint, in one hand of Mighty on the site in this folder. */
async function tapThroughHand(browser: Browser, site: string, seed: number): Promise<number[]> {
  const host = await startStaticHost();
  host.publish(site);
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'en', hasTouch: true });
  try {
    await seedRandomness(context, seed);
    await quickenTimers(context, TIMERS_QUICKER);
    const page = await context.newPage();
    await page.goto(host.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await (site === baselineBuild() ? startOnBaseline : startMighty)(page);
    await page.locator('[data-card]').first().waitFor();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.evaluate(timeTaps);

    for (let tap = await page.evaluate(nextTap); tap !== 'over'; tap = await page.evaluate(nextTap)) {
      if (tap) await page.touchscreen.tap(tap.x, tap.y);
      await page.waitForTimeout(TAP_MS);
    }
    return await page.evaluate(() => tapDelays);
  } finally {
    await context.close();
    await host.stop();
  }
}

/** This build against the baseline, turn about, so that a busy moment costs both alike. */
export async function benchTaps(browser: Browser): Promise<Record<string, number>> {
  const sites = ['build', baselineBuild()];
  const delays: number[][] = [[], []];
  for (let hand = 1; hand <= HANDS; hand++)
    for (const side of hand % 2 ? [0, 1] : [1, 0])
      delays[side].push(...(await tapThroughHand(browser, sites[side], hand)));
  const [ours, baseline] = delays.map((side) => percentile(side, 0.9));
  return {
    taps: delays[0].length,
    baselineTaps: delays[1].length,
    tapToPaintP90Ms: ours,
    baselineTapToPaintP90Ms: baseline,
    tapToPaintRatio: ours / baseline,
  };
}
