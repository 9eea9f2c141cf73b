import { expect, type Page } from '@playwright/test';
import { button, openAddress } from './support/app';
import { createRoom, members, test } from './support/room';

declare const submitted: number;

test('the browser picks the language of the page, its title and its manifest', async ({ browser, club }) => {
  for (const [locale, lang, settings, words] of [
    ['ko-KR', 'ko', '설정', '마이티'],
    ['zh-TW', 'zh-Hant', '設定', '決鬥'],
    ['zh-HK', 'zh-Hant', '設定', '決鬥'],
    ['fr-FR', 'en', 'Settings', 'Duel'],
  ]) {
    const page = await browser.newPage({ locale, serviceWorkers: 'block' });
    await page.goto(`http://127.0.0.1:${club.port}/`);
    await page.getByRole('link', { name: settings }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await expect(page).toHaveTitle(new RegExp(`^${settings}`));
    const { data, errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ lang, description: expect.stringContaining(words), start_url: './' });
    await page.close();
  }
});

/** In each text field in reach, ends a composition with Enter, as Chromium does and as Safari does. Nothing may follow. */
async function composeEverywhere(page: Page) {
  const ime = await page.context().newCDPSession(page);
  const scope = (await page.getByRole('dialog').count()) > 0 ? page.getByRole('dialog').last() : page;
  const fields = scope.locator('input.field:not([readonly]), textarea:not([readonly])');
  await fields.first().waitFor();
  const address = page.url();
  for (const field of await fields.all()) {
    await field.fill('');
    await ime.send('Input.imeSetComposition', { text: '한', selectionStart: 1, selectionEnd: 1 });
    const enter = { type: 'keyDown', key: 'Enter', code: 'Enter' } as const;
    const text = (await field.evaluate(({ tagName }) => tagName === 'INPUT')) ? '\r' : undefined;
    await ime.send('Input.dispatchKeyEvent', { ...enter, text, windowsVirtualKeyCode: 13 });
    await ime.send('Input.insertText', { text: '한' });
    await ime.send('Input.dispatchKeyEvent', { ...enter, text, windowsVirtualKeyCode: 229 });
    await page.keyboard.insertText('글');
    await expect(field).toHaveValue('한글');
    await expect(field).toBeFocused();
  }
  expect([page.url(), await page.evaluate(() => submitted)]).toEqual([address, 0]);
}

test('Enter that ends a composition sends nothing, in any field', async ({ club }) => {
  const page = await club.phone({
    prepare: (context) =>
      context.addInitScript(() => {
        const counts = Object.assign(window, { submitted: 0 });
        addEventListener('submit', () => counts.submitted++, true);
      }),
  });
  for (const route of ['', 'settings', 'network', 'duel/one-phone', 'room/nonsense']) {
    await openAddress(page, `./#/${route}`);
    await composeEverywhere(page);
  }

  await openAddress(page, './#/decks');
  await button(page, 'New deck').click();
  for (const sheet of ['Name and rules', 'Paste a list']) {
    await button(page, sheet).click();
    await page.getByRole('dialog').waitFor();
    await composeEverywhere(page);
    await button(page, 'Close').click();
  }
  await button(page, 'Search and filters').click();
  await composeEverywhere(page);

  await openAddress(page, './');
  await createRoom(page);
  for (const opener of [members(page).first(), button(page, 'Chat')]) {
    await opener.click();
    await page.getByRole('dialog').waitFor();
    await composeEverywhere(page);
    await page.keyboard.press('Enter');
    if (await page.getByRole('log').isVisible()) break;
    await page.keyboard.press('Escape');
  }
  await expect(page.getByRole('log')).toContainText('한글');
  expect(await page.evaluate(() => submitted)).toBeGreaterThan(0);
});
