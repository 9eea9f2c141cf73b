import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startStaticHost, type StaticHost } from './static-host';

/** Makes every timeout in the context's pages this many times shorter. */
export async function quickenTimers(context: BrowserContext, times = 20) {
  await context.addInitScript((divisor) => {
    const wait = window.setTimeout;
    window.setTimeout = ((action: () => void, delay = 0) => wait(action, delay / divisor)) as typeof setTimeout;
  }, times);
}

/** Deals the same cards on every run, by seeding the page's random bytes. Other deals come from other seeds. */
export async function seedRandomness(context: BrowserContext, seed: number) {
  await context.addInitScript((start) => {
    if (location.protocol === 'about:') return;
    let state = start + 1000 * Number(sessionStorage.loads ?? 0);
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    crypto.getRandomValues = <Bytes extends ArrayBufferView | null>(bytes: Bytes) => {
      const view = new Uint8Array(bytes!.buffer, bytes!.byteOffset, bytes!.byteLength);
      for (let index = 0; index < view.length; index++)
        view[index] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
      return bytes;
    };
  }, seed);
}

/** Serves build/ from a plain static host, and fails a test whose page throws or asks another host for anything. */
export const test = base.extend<{ host: StaticHost; faults: string[] }>({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  faults: [
    async ({ context, host }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      context.on('request', (request) => {
        const { protocol, port } = new URL(request.url());
        if (protocol.startsWith('http') && port !== new URL(host.url).port) faults.push(`Asked for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const table = (page: Page) => page.getByTestId('table');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
/** The line on a game's tile that says what is chosen. */
export const chosenLine = (page: Page, game: string) => button(page, new RegExp(`^Change the match of ${game}`));

/** Picks these choices, by their names, behind a game's tile at home. */
export async function chooseAtHome(page: Page, game: string, ...names: (string | RegExp)[]) {
  await chosenLine(page, game).click();
  for (const name of names) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Done').click();
}

export const movesShown = async (page: Page) => Number(await table(page).getAttribute('data-moves'));

export function cardsHeld(page: Page) {
  return page.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')));
}

/** Everything in one of the database's object stores. */
export function stored(page: Page, store: string) {
  return page.evaluate(
    (name) =>
      new Promise<Record<string, unknown>[]>((resolve, reject) => {
        const opening = indexedDB.open('pocket-table');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const request = opening.result.transaction(name).objectStore(name).getAll();
          request.onsuccess = () => resolve(request.result);
          opening.result.close();
        };
      }),
    store,
  );
}

/** Opens an address cold. A change of fragment alone makes the router reload the page, which would race with the test. */
export async function openAddress(page: Page, address: string) {
  await page.goto('about:blank');
  await page.goto(address);
}

/** Changes the browser's language, which the app follows without leaving the screen. */
export async function speak(page: Page, language: string) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}
