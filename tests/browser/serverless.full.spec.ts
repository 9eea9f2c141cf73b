import { type BrowserContext, expect, type Page } from '@playwright/test';
import { button, movesShown, table } from './support/app';
import { expectPlayGoesOn, timeTakeover } from './support/faults';
import { startMighty } from './support/mighty';
import { type PhoneOptions, startMatch, switchOnAutoplay, test } from './support/room';

const brokenPictures = (page: Page) =>
  page.evaluate(() => [...document.images].filter((image) => image.naturalWidth === 0).map(({ src }) => src));

/** Playwright switches the browser's cache off for a context that has a route. */
const withoutCache = (context: BrowserContext) => context.route('**/no-such-file', (route) => route.continue());

// No service worker finishes in any of these: the club's phones are first-time visitors.
const VISITS: [string, count: number, PhoneOptions][] = [
  ['five on a secure origin', 5, {}],
  ['three and two bots on plain HTTP', 3, { hostname: 'game.test' }],
  ['three and two bots whose browsers cache nothing', 3, { hostname: 'game.test', prepare: withoutCache }],
];

for (const [who, count, options] of VISITS) {
  test(`${who} lose the server at the deal and then their host, and play to the result`, async ({ club }) => {
    const { pages } = await club.gather(count, options);
    const [host, ...guests] = pages;
    await startMatch(pages);
    await club.stopServer();

    await expectPlayGoesOn(pages);
    await timeTakeover(guests, () => host.close());
    await switchOnAutoplay(guests);
    await button(guests[0], 'Let a bot play').click();
    for (const page of guests) {
      await expect(page.getByTestId('result')).toContainText('Deal verified', { timeout: 90_000 });
      await expect(page.getByText('could not be loaded')).toHaveCount(0);
      expect(await brokenPictures(page)).toEqual([]);
    }
  });
}

test('on plain HTTP the rest of the app outlives the server too', async ({ club }) => {
  const fetched = new Set<string>();
  const { pages } = await club.gather(1, {
    hostname: 'game.test',
    prepare: async (context) =>
      context.on('requestfinished', (request) => fetched.add(new URL(request.url()).pathname)),
  });
  const files: string[] = await pages[0].evaluate(async () => (await fetch('./_app/files.json')).json());
  await expect.poll(() => files.filter((file) => !fetched.has(file.slice(1)))).toEqual([]);
  await club.stopServer();

  await button(pages[0], 'Back').click();
  await button(pages[0], 'Play Duel').click();
  await pages[0].getByRole('switch', { name: 'Autoplay' }).click();
  await expect.poll(() => movesShown(pages[0])).toBeGreaterThan(8);
  await expect(pages[0].getByText('could not be loaded')).toHaveCount(0);
});

test('bots that cannot be loaded say so, and come back with the network', async ({ club }) => {
  const page = await club.phone({ prepare: (context) => context.route('**/workers/**', (route) => route.abort()) });
  await startMighty(page);
  const autoplay = page.getByRole('switch', { name: 'Autoplay' });
  const notice = table(page).getByRole('alert');
  await autoplay.click();
  await expect(notice).toContainText('The bots could not be loaded');
  await expect(autoplay).not.toBeChecked();

  await page.context().unrouteAll();
  await autoplay.click();
  await expect(notice).toBeHidden();
  await expect(page.getByTestId('result')).toBeVisible({ timeout: 120_000 });
});

test('an expert that cannot be loaded says so, and the club bot plays for it', async ({ club }) => {
  const { pages } = await club.gather(1, {
    prepare: (context) => context.route('**/expert-worker*', (route) => route.abort()),
  });
  await pages[0].getByTestId('room-rules').click();
  await pages[0].getByRole('radio', { name: /^Expert/ }).click();
  await button(pages[0], 'Close').click();
  await startMatch(pages);
  await switchOnAutoplay(pages);
  await expect(pages[0].getByTestId('result')).toBeVisible({ timeout: 90_000 });
  await expect(table(pages[0]).getByRole('alert')).toContainText('The expert bot could not be loaded');
});
