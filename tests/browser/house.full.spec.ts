import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button, chosenLine, openAddress, quickenTimers, stored, table, test } from './support/app';
import { dialog } from './support/duel';
import { findOption, saveBlitz, saveFriday } from './support/house';
import { autoplayToResult } from './support/mighty';
import { createRoom, joinRoom, members, test as roomTest } from './support/room';

const sets = (page: Page) => page.getByTestId('house-rules');
const goHome = (page: Page) => page.getByRole('link', { name: 'Back', exact: true }).click();

async function manage(page: Page, name: string, action: string) {
  await button(page, `Edit, share or delete ${name}`).click();
  await button(page, action).click();
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test('rules are copied, renamed, shared, deleted, and come back from their link', async ({ page }) => {
  await saveFriday(page);
  await expectAccessible(page);
  await manage(page, 'Friday <b>', 'Make a copy');
  await manage(page, 'Friday <b> 2', 'Edit or rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Sunday');
  await (await findOption(page, 'lowestBid')).getByRole('radio', { name: '12' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await manage(page, 'Friday <b> 2', 'Edit or rename');
  await expect(dialog(page)).toContainText('Your unsaved changes are still here.');
  await button(page, 'Save').click();
  await expect(sets(page).locator('label b')).toHaveText(['Friday <b>', 'Sunday']);

  await manage(page, 'Friday <b>', 'Share by link');
  const link = await page.getByRole('textbox', { name: 'Link to the rules' }).inputValue();
  await button(page, 'Close').click();
  await manage(page, 'Friday <b>', 'Delete rules');
  await button(page, 'Delete rules').click();
  await goHome(page);
  await expect(chosenLine(page, 'Mighty')).toContainText('NTS rules');

  await openAddress(page, link.slice(0, -9));
  await expect(page.getByRole('status')).toContainText('cut short');
  await openAddress(page, link);
  await expect(page.getByTestId('differences')).toContainText(/Different from Standard\s*Lowest bid.*15\s*Usually: 13/);
  await button(page, 'Save these rules').click();
  await expect(sets(page).locator('label b')).toHaveText(['Friday <b>', 'Sunday']);
  await expect(page.getByRole('radio', { name: /^Friday/ })).toBeChecked();
});

test('a deck is adjusted to fit, and History names the duel by its rules', async ({ context, page }) => {
  await quickenTimers(context);
  await saveBlitz(page);
  await expect(page.getByTestId('deck-fit')).toContainText('You will play an adjusted copy of 15 cards.');
  await button(page, 'Build a deck for these rules').click();
  await expect(page.getByText('Blitz deck · saved')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Summary' }).locator('.tag.green')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Edit this deck' })).toBeVisible();
  await expect(page.getByTestId('deck-fit')).toBeHidden();

  await button(page, 'Play Duel').click();
  await autoplayToResult(page);
  await expect
    .poll(() => stored(page, 'hands'))
    .toMatchObject([{ record: { rules: { life: 2500 }, decks: [{ length: 15 }, { length: 15 }] } }]);
  await openAddress(page, './#/history');
  await expect(page.getByTestId('history-match')).toContainText('Duel · Blitz');
  await openAddress(page, './#/house/duel');
  await manage(page, 'Blitz', 'Delete rules');
  await button(page, 'Delete rules').click();
  await expect.poll(() => stored(page, 'rules')).toEqual([]);
  await openAddress(page, './#/history');
  await expect(page.getByTestId('history-match')).toContainText('Duel · Classic with 3 changes');
});

roomTest('a guest sees the differences on joining, when they change, and in a challenge', async ({ club }) => {
  const [host, guest] = [await club.phone(), await club.phone()];
  await saveBlitz(host);
  await expect.poll(async () => JSON.stringify(await stored(host, 'profiles'))).toContain('Blitz');
  await saveFriday(host);
  await goHome(host);
  await joinRoom(guest, await createRoom(host));
  await expect(dialog(guest)).toContainText(/Friday <b>.*Lowest bid.*15.*named as friend.*Yes/);
  await expectAccessible(guest);
  await button(guest, 'Save these rules').click();
  await button(guest, 'Got it').click();
  await expect(guest.getByTestId('differences')).toContainText('Different from Standard');
  expect(await stored(guest, 'rules')).toMatchObject([{ name: 'Friday <b>', options: { lowestBid: 15 } }]);

  await host.getByTestId('room-rules').click();
  await button(host, 'Edit or rename').click();
  await (await findOption(host, 'doubleRun')).getByRole('switch').click();
  await button(host, 'Save').click();
  await button(host, 'Close').click();
  await expect(dialog(guest)).toContainText(/Double for a run.*No/);
  await button(guest, 'Got it').click();

  await members(host).last().click();
  await button(host, 'Challenge to a duel').click();
  await button(host, 'Challenge').click();
  await expect(dialog(guest)).toContainText(/Blitz.*Starting life\s*2,500.*adjusted copy of 15 cards/);
  await button(guest, 'Accept').click();
  for (const page of [host, guest]) {
    await expect(table(page).getByTestId('life').first()).toContainText('2500');
    await expect(dialog(page)).toBeHidden();
  }
});
