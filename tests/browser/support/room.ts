import { test as base, expect, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { startServer, type ServerOptions } from '../../../src/cli/server/server';
import { button, table } from './app';
import { answer, CARD_CORNER, turnNow } from './mighty';

export interface PhoneOptions {
  /** `game.test` is a plain-HTTP origin, as a phone sees a server on the LAN. */
  hostname?: string;
  /** Another browser, such as Firefox. */
  browser?: Browser;
  /** Plays animations and bots at their real pace. */
  realPace?: boolean;
  /** Has the whole app cached, so that it opens with the server stopped. */
  installed?: boolean;
  /** Runs before the app is opened. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

/** Shortens the pauses of animations and bots. Heartbeats and the network's timeouts keep their length. */
function quickenPauses() {
  const wait = window.setTimeout;
  const shorten = (delay: number) => (delay < 1500 && delay !== 1000 ? delay / 5 : delay);
  window.setTimeout = ((action: () => void, delay = 0) => wait(action, shorten(delay))) as typeof setTimeout;
}

/** The real server on loopback, and phones that each have a browser context of their own. */
export async function openClub(chromium: Browser, options: Partial<ServerOptions> = {}) {
  const start = (port?: number) => startServer({ site: 'build', host: '127.0.0.1', ...options, port });
  let server = await start();
  const { port } = server;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  /** A phone with the app open at home. */
  async function phone({
    hostname = '127.0.0.1',
    browser = chromium,
    realPace,
    installed,
    prepare,
  }: PhoneOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      locale: 'en-GB',
      baseURL: `http://${hostname}:${port}/`,
      // Chromium offers its loopback address only to a page that may use the microphone.
      ...(browser.browserType().name() === 'chromium' && {
        permissions: ['microphone'],
        serviceWorkers: installed ? 'allow' : 'block',
        reducedMotion: realPace ? null : 'reduce',
      }),
    });
    contexts.push(context);
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    if (!realPace) await context.addInitScript(quickenPauses);
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto('./');
    if (installed) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return page;
  }

  /** So many phones in one room, the opener first. Each has the name at its place in `names`, if there is one. */
  async function gather(count: number, phoneOptions: PhoneOptions = {}, names: string[] = []) {
    const pages: Page[] = [];
    let code = '';
    while (pages.length < count) {
      const page = await phone(phoneOptions);
      if (pages.length === 0) code = await createRoom(page);
      else await joinRoom(page, code);
      if (names[pages.length]) await rename(page, names[pages.length]);
      pages.push(page);
    }
    for (const page of pages) await expect(members(page)).toHaveCount(count);
    return { pages, code };
  }

  return {
    port,
    /** Every error that a page threw. */
    faults,
    phone,
    gather,
    stopServer: () => server.stop(),
    restartServer: async () => void (server = await start(port)),
    async close() {
      await Promise.all(contexts.map((context) => context.close()));
      await server.stop();
    },
  };
}

export type Club = Awaited<ReturnType<typeof openClub>>;

/** Fails a test whose pages throw. */
export const test = base.extend<{ club: Club; relay: boolean }>({
  relay: [true, { option: true }],
  club: async ({ browser, relay }, use) => {
    const club = await openClub(browser, { relay });
    await use(club);
    await club.close();
    expect(club.faults).toEqual([]);
  },
});

export const members = (page: Page) => page.getByTestId('member');

/** Gives the code as it is shown. */
export async function createRoom(page: Page) {
  await button(page, 'Create room').click();
  return page.getByTestId('room-code').innerText();
}

export async function typeCode(page: Page, code: string) {
  await page.getByRole('textbox', { name: 'Room code' }).fill(code);
  await button(page, 'Join').click();
}

export async function joinRoom(page: Page, code: string) {
  await typeCode(page, code);
  await page.getByTestId('room-code').waitFor({ timeout: 30_000 });
}

export async function rename(page: Page, name: string) {
  await members(page).filter({ hasText: '(You)' }).click();
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await button(page, 'Done').click();
}

/** Picks choices and flips switches, by their names, in the opener's settings. */
export async function setUp(opener: Page, ...names: string[]) {
  await opener.getByTestId('room-rules').click();
  for (const name of names) await opener.getByRole('radio', { name }).or(opener.getByRole('switch', { name })).click();
  await button(opener, 'Close').click();
}

export async function startMatch(pages: Page[], length = '1 hand') {
  await setUp(pages[0], length);
  await button(pages[0], 'Start').click();
  for (const page of pages) await table(page).locator('[data-card]').first().waitFor({ timeout: 30_000 });
}

export async function switchOnAutoplay(pages: Page[]) {
  for (const page of pages) await page.getByRole('switch', { name: 'Autoplay' }).click();
}

/** Taps by position: waiting for each tap's target to hold still would take most of the test's time. */
async function tapCard(page: Page) {
  for (const target of ['[data-playable=true]', '[data-playable=true]', '.ways button']) {
    const box = await page.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
      target,
    );
    if (box) await page.mouse.click(box.x + CARD_CORNER.position.x, box.y + CARD_CORNER.position.y);
  }
}

/** Everyone taps through their own turns, by default until all see the result. The first bids to be declarer. */
export async function tapUntil(pages: Page[], isDone?: () => Promise<boolean>) {
  for (let results = 0; isDone ? !(await isDone()) : results < pages.length;) {
    results = 0;
    for (const page of pages) {
      const turn = await turnNow(page);
      if (turn === 'result') results++;
      else if (turn === 'card') await tapCard(page);
      else if (turn) await answer(page, turn, page === pages[0]);
    }
  }
}
