import { type BrowserContext, devices, expect, type Page } from '@playwright/test';
import { button, openAddress } from './support/app';
import { inviteOf } from './support/network-pages';
import { createRoom, joinRoom, members, test } from './support/room';

const IPHONE = devices['iPhone 13'].userAgent;

const withAgent = (agent: string) => (context: BrowserContext) =>
  context.addInitScript((value) => Object.defineProperty(navigator, 'userAgent', { value }), agent);

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** As Safari's: granted only during a tap, and taken away from a hidden page. */
function safariWakeLock() {
  const locks: { released: boolean }[] = [];
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) for (const lock of locks) lock.released = true;
  });
  const request = async () => {
    if (window.event?.type !== 'click') throw new DOMException('No tap', 'NotAllowedError');
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  const held = () => locks.filter(({ released }) => !released).length;
  Object.defineProperty(navigator, 'wakeLock', { value: { request, held } });
}

test('the lobby keeps the screen on from the first tap, again after a pause, and not once it is left', async ({
  club,
}) => {
  const page = await club.phone({ prepare: (context) => context.addInitScript(safariWakeLock) });
  const held = () => page.evaluate('navigator.wakeLock.held()');
  await createRoom(page);
  for (let round = 0; round < 2; round++) {
    await setHidden(page, true);
    await setHidden(page, false);
    expect(await held()).toBe(0);
    await page.getByRole('heading').first().click({ clickCount: 2 });
    await expect.poll(held).toBe(1);
  }
  await button(page, 'Back').click();
  await expect.poll(held).toBe(0);
});

test('sound comes back with the next tap after an interruption that cannot be resumed', async ({ club }) => {
  const page = await club.phone({
    prepare: (context) =>
      context.addInitScript(`
        window.contexts = [];
        window.AudioContext = class extends AudioContext {
          constructor() { super(); contexts.push(this); }
          get state() { return this.stuck ?? super.state; }
          resume() { return this.stuck ? Promise.reject(new DOMException('', 'InvalidStateError')) : super.resume(); }
        };`),
  });
  const tapAndListen = async () => {
    await page.getByRole('heading', { name: 'Pocket Table' }).click();
    return page.evaluate('contexts.at(-1).state');
  };
  for (const state of ['interrupted', 'suspended']) {
    await expect.poll(tapAndListen).toBe('running');
    await page.evaluate(`contexts.at(-1).stuck = '${state}'`);
  }
  await expect.poll(tapAndListen).toBe('running');
});

test("LINE's way out is a real navigation, which the app can see", async ({ club }) => {
  const opener = await club.phone();
  await createRoom(opener);
  const guest = await club.phone({ prepare: withAgent(`${IPHONE} Line/15.12.1`) });
  await openAddress(guest, await inviteOf(opener));
  await button(guest, /inside LINE/).click();
  const asked = guest.waitForRequest((request) => request.isNavigationRequest(), { timeout: 20_000 });
  await guest.getByRole('link', { name: 'Open the browser' }).click();
  expect((await asked).url()).toContain('?openExternalBrowser=1');
});

test('an invite that opened in Safari is carried into the installed app, and holds one place', async ({ club }) => {
  const opener = await club.phone({ prepare: withAgent(IPHONE) });
  await createRoom(opener);
  const safari = await club.phone({ prepare: withAgent(IPHONE) });
  await openAddress(safari, await inviteOf(opener));
  await expect(members(opener)).toHaveCount(2);
  await expect(button(opener, /^Join in the installed app/)).toBeHidden();

  await button(safari, /^Join in the installed app/).click();
  const link = await safari.getByRole('textbox', { name: 'Link to this page' }).inputValue();
  await safari.getByRole('dialog').getByRole('button', { name: /^Copy/ }).click();
  await expect(safari.getByRole('dialog').getByRole('status')).toContainText(/copied/i);
  await setHidden(safari, true);
  await expect(members(opener)).toHaveCount(1);

  const app = await club.phone({ prepare: withAgent(IPHONE) });
  await button(app, /^Install/).waitFor();
  await app.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await joinRoom(app, link);
  await expect(members(opener)).toHaveCount(2);
  await expect(button(app, /^Join in the installed app/)).toBeHidden();
});

test.describe('a page that cannot start says why', () => {
  const SHELL = '**/entry/app*.js';
  const CAUSES: [string, prepare: (context: BrowserContext) => Promise<unknown>, english: string, korean: string][] = [
    ['a missing feature', (context) => context.addInitScript('delete Array.prototype.findLast'), 'too old', '오래되어'],
    [
      'syntax that the browser cannot read',
      (context) => context.route(SHELL, (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ?! b' })),
      'too old',
      '오래되어',
    ],
    ['a failed download', (context) => context.route(SHELL, (route) => route.abort()), 'connection', '연결'],
  ];

  for (const [cause, prepare, english, korean] of CAUSES) {
    test(cause, async ({ club }) => {
      const page = await club.phone({ prepare });
      await expect(page.getByRole('alert')).toContainText(english);
      await page.goto('./?lang=ko');
      await expect(page.getByRole('alert')).toContainText(korean);
      await expect(page.getByRole('button')).toHaveCount(0);
    });
  }
});
