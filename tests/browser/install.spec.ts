import { cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { devices, expect, type Page } from '@playwright/test';
import { firstCardKilobytes } from '../../scripts/bench/first-card';
import { policyFor } from '../../scripts/site-adapter.js';
import { button, cardsHeld, movesShown, quickenTimers, test } from './support/app';
import { answer, autoplayToResult, playUntil, startMighty } from './support/mighty';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => statSync(join(folder, path)).isFile());
const underWorker = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** A later release: every script and style has a new name, so that none of the old ones can be fetched any more. */
function makeNextRelease(folder: string) {
  cpSync('build', folder, { recursive: true });
  const hashed = filesIn(folder).filter((path) => /immutable.*\.(js|css)$/.test(path));
  const names = new RegExp(hashed.map((path) => basename(path).replaceAll('.', '\\.')).join('|'), 'g');
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  for (const path of filesIn(folder).filter((name) => /\.(js|html|json)$/.test(name))) {
    const text = readFileSync(join(folder, path), 'utf8');
    const renamed = text.replace(names, 'next-$&').replaceAll(version, 'next');
    writeFileSync(join(folder, path), renamed.replace(policyFor(text), policyFor(renamed)));
  }
  for (const path of hashed) renameSync(join(folder, path), join(folder, dirname(path), `next-${basename(path)}`));
}

test('with the server stopped, the app opens cold and a hand is played to its end', async ({ context, page, host }) => {
  await quickenTimers(context);
  await page.goto('./');
  await underWorker(page);
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url.split('?')[0]),
  );
  const needed = filesIn('build').filter(
    (path) =>
      !/^(\.nojekyll|index\.html|network\.json|preview\.jpg|service-worker\.js|_app\/(version\.json|files\.json|env\.js))$/.test(
        path,
      ),
  );
  expect(cached).toEqual(expect.arrayContaining(needed.map((path) => host.url + path)));
  expect(cached).not.toContain(`${host.url}network.json`);

  await page.close();
  await host.stop();
  const cold = await context.newPage();
  await (await context.newCDPSession(cold)).send('Network.clearBrowserCache');
  await cold.goto('./?lang=en');
  await startMighty(cold);
  await autoplayToResult(cold);
  expect(await cold.evaluate(() => document.fonts.check('700 16px "Roboto Slab"'))).toBe(true);
});

test('an update that arrives in mid-hand waits for home, and loses nothing @full', async ({
  context,
  page,
  host,
}, testInfo) => {
  await quickenTimers(context);
  await page.goto('./');
  await underWorker(page);
  await startMighty(page);
  await playUntil(page, 'card');

  makeNextRelease(testInfo.outputPath('next'));
  host.publish(testInfo.outputPath('next'));
  const comeBackToApp = async () => {
    document.dispatchEvent(new Event('visibilitychange'));
    return (await navigator.serviceWorker.ready).waiting?.state;
  };
  await expect.poll(() => page.evaluate(comeBackToApp)).toBe('installed');
  await answer(page, 'card');
  await playUntil(page, 'card');
  await expect(button(page, 'Update')).toBeHidden();
  const [moves, cards] = [await movesShown(page), await cardsHeld(page)];

  await button(page, 'Menu').click();
  await button(page, /^Leave table/).click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await page.locator('link[rel=modulepreload]').first().getAttribute('href')).toContain('next-');
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect.poll(() => cardsHeld(page)).toEqual(cards);
  expect(await movesShown(page)).toBe(moves);
  await autoplayToResult(page);
});

test('an update accepted in one tab leaves the others whole, and its last user clears it away @full', async ({
  context,
  page,
  host,
}, testInfo) => {
  await page.goto('./');
  await underWorker(page);
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Play Mighty').waitFor();
  makeNextRelease(testInfo.outputPath('next'));
  host.publish(testInfo.outputPath('next'));
  await page.reload();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await button(page, 'Play Mighty').waitFor();

  await (await context.newCDPSession(other)).send('Network.clearBrowserCache');
  await button(other, 'Play Duel').click();
  await expect(button(other, 'Menu')).toBeVisible();

  await other.close();
  await page.reload();
  const oldScripts = async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).filter(
      ({ url }) => /immutable.*\.js$/.test(url) && !url.includes('next-'),
    ).length;
  await expect.poll(() => page.evaluate(oldScripts)).toBe(0);
  await host.stop();
  await page.reload();
  await startMighty(page);
});

test('an install that a missing file broke off is tried again @full', async ({ page, host }, testInfo) => {
  cpSync('build', testInfo.outputPath('broken'), { recursive: true });
  rmSync(testInfo.outputPath('broken/icons/maskable-512.png'));
  host.publish(testInfo.outputPath('broken'));
  await page.goto('./');
  await expect.poll(() => host.served.has('/icons/maskable-512.png')).toBe(true);
  await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);
  host.publish('build');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
});

test('the browser finds the app installable, and the button asks it to', async ({ context, page }) => {
  await page.goto('./');
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data!).icons).toContainEqual(expect.objectContaining({ purpose: 'maskable', sizes: '512x512' }));
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's context counts as a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await expect(button(page, /^Install/)).toBeVisible();
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => dispatchEvent(new Event('appinstalled')) }),
    ),
  );
  await button(page, /^Install/).click();
  await expect(button(page, /^Install/)).toBeHidden();
});

test('the page runs no script that is written into it', async ({ page, faults }) => {
  await page.goto('./');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' })),
  );
  await expect.poll(() => faults.splice(0).join()).toContain('script-src');
  await expect(page).toHaveTitle('Pocket Table');
});

test('the first card needs at most 150 kB of gzipped JavaScript', async ({ browser }) => {
  expect(await firstCardKilobytes(browser)).toBeLessThanOrEqual(150);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('the install button gives the steps', async ({ page }) => {
    await page.goto('./');
    await button(page, /^Install/).click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});
