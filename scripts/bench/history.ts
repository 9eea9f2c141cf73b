import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../tests/browser/support/chromium';
import { startStaticHost } from '../../tests/browser/support/static-host';
import { sampleBackup, sampleHistory } from './sample-hands';

const [FEW, SOME, MANY] = [500, 5000, 20_000];
const OPENINGS = 7;
const PATIENCE_MS = 600_000;

// Scripts for the page are text, since tsx adds helpers of its own to a function.
const WATCH_PAUSES = `{
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    longestPause = Math.max(longestPause, performance.now() - last);
    last = performance.now();
  }, 4);
}`;
const timeToShow = (address: string, selector: string): string => `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector('${selector}') && resolve(performance.now() - start))
    .observe(document.body, { childList: true, subtree: true });
  document.body.appendChild(Object.assign(document.createElement('a'), { href: '${address}' })).click();
})`;

/** For each page, the median time from a freshly loaded home page to the screen with its content. They take turns. */
export async function timeOpenings(pages: Page[], home: string, address: string, testId: string): Promise<number[]> {
  const times = pages.map((): number[] => []);
  for (let run = 0; run < OPENINGS; run++) {
    for (const [index, page] of pages.entries()) {
      await page.goto(home);
      await page.getByRole('button', { name: 'Play Mighty' }).waitFor();
      times[index].push(await page.evaluate<number>(timeToShow(address, `[data-testid=${testId}]`)));
      await page.goto('about:blank');
    }
  }
  return times.map((own) => own.sort((a, b) => a - b)[OPENINGS >> 1]);
}

async function timeBackup(page: Page, start: () => Promise<unknown>, outcome: string): Promise<number> {
  const began = performance.now();
  await start();
  await page.getByTestId('backup-outcome').getByText(outcome).waitFor({ timeout: PATIENCE_MS });
  return performance.now() - began;
}

/** Opens an address in a profile on disk, with a file to import. A private context keeps its database in memory. */
export async function onDisk<Result>(
  address: string,
  content: string,
  use: (page: Page, file: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'pocket-table-bench-'));
  const file = join(folder, 'import.json');
  await writeFile(file, content);
  const context = await chromium.launchPersistentContext(join(folder, 'browser'), {
    ...LAUNCH_OPTIONS,
    viewport: { width: 360, height: 740 },
    locale: 'en',
  });
  try {
    const page = await context.newPage();
    await page.goto(address);
    await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
    return await use(page, file);
  } finally {
    await context.close();
    await rm(folder, { recursive: true });
  }
}

async function measure(home: string, count: number): Promise<Record<string, number>> {
  return onDisk(`${home}#/history`, sampleBackup(await sampleHistory(count, Date.now())), async (page, file) => {
    await page.getByText('No games yet').waitFor();
    await page.evaluate(WATCH_PAUSES);
    const importMs = await timeBackup(
      page,
      () => page.getByLabel('Import backup').setInputFiles(file),
      `Added ${count} games`,
    );
    const exportMs = await timeBackup(page, () => page.getByText('Export backup').click(), `with ${count} games`);
    return {
      importMs,
      exportMs,
      backupPauseMs: await page.evaluate<number>('longestPause'),
      historyMs: (await timeOpenings([page], home, '#/history', 'history-entry'))[0],
      statisticsMs: (await timeOpenings([page], home, '#/stats', 'statistics'))[0],
    };
  });
}

/** History, the statistics and a backup, with few hands stored and with many. */
export async function benchHistory(): Promise<Record<string, number>> {
  const host = await startStaticHost();
  const figures: Record<string, number> = {};
  try {
    for (const count of [FEW, SOME, MANY])
      for (const [name, value] of Object.entries(await measure(host.url, count))) figures[`${name}At${count}`] = value;
  } finally {
    await host.stop();
  }
  const ratio = (name: string, base: number): number => figures[`${name}At${MANY}`] / figures[`${name}At${base}`];
  return {
    ...figures,
    historyRatio: ratio('historyMs', FEW),
    statisticsRatio: ratio('statisticsMs', FEW),
    importPerHandRatio: (ratio('importMs', SOME) * SOME) / MANY,
    exportPerHandRatio: (ratio('exportMs', SOME) * SOME) / MANY,
  };
}
