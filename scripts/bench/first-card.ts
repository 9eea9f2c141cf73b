import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { startStaticHost } from '../../tests/browser/support/static-host';

/** The gzipped kilobytes of every script that the page and its worker fetch, from a cold start until the player is to act. */
export async function firstCardKilobytes(browser: Browser): Promise<number> {
  const host = await startStaticHost();
  // The service worker fetches the whole app in the background, and no card waits for that.
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en' });
  try {
    const page = await context.newPage();
    await page.goto(host.url);
    await page.getByRole('button', { name: 'Play Mighty' }).click();
    await page.locator('[data-card]').first().waitFor();
    await page.locator('[data-testid=prompt] .urgent').waitFor();
    const scripts = [...host.served].filter((path) => path.endsWith('.js'));
    return scripts.reduce((bytes, path) => bytes + gzipSync(readFileSync(`build${path}`)).length, 0) / 1000;
  } finally {
    await context.close();
    await host.stop();
  }
}
