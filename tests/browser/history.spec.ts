import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/access';
import {
  button,
  cardsHeld,
  movesShown,
  quickenTimers,
  seedRandomness,
  stored,
  table,
  test,
  openAddress,
} from './support/app';
import { autoplayToResult, startMighty } from './support/mighty';

/** Seven hands of Mighty and a duel, as the app exported them. Five of the hands are one evening in a room. */
const BACKUP = 'tests/fixtures/store-backup-v1.json';
const HANDS = JSON.parse(readFileSync(BACKUP, 'utf8')).hands;

const entries = (page: Page) => page.getByTestId('history-entry');
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const outcome = (page: Page) => page.getByTestId('backup-outcome');
const asFile = (content: string | Buffer) => ({
  name: 'file.json',
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function openWithBackup(page: Page) {
  await openAddress(page, './#/history');
  await page.getByLabel('Import backup').setInputFiles(BACKUP);
  await expect(entries(page)).toHaveCount(HANDS.length);
}

test.use({ serviceWorkers: 'block', timezoneId: 'UTC' });

test('a hand that was played is in History, replays, and can be played on from the middle @full', async ({
  context,
  page,
}) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
  await page.goto('./');
  await startMighty(page);
  await autoplayToResult(page);
  await button(page, 'Leave table').click();
  await button(page, 'History').click();
  await expect(entries(page)).toContainText(['Autoplay']);
  const [{ record }] = (await stored(page, 'hands')) as { record: { hands: string[]; moves: string[] } }[];

  await entries(page).getByRole('link').click();
  await expect.poll(async () => (await cardsHeld(page)).sort()).toEqual(record.hands[0].split(' ').sort());
  await page.keyboard.press('End');
  await expect(page.getByTestId('result')).toBeVisible();
  await page.getByRole('slider').fill(String(record.moves.length - 13));
  const moves = await movesShown(page);
  await button(page, 'Next move').click();
  expect(await movesShown(page)).toBe(moves + 1);
  await page.getByRole('switch', { name: 'All cards' }).click();
  await expect(page.getByTestId('open-cards').locator('dt')).toHaveCount(6);
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'All cards' }).click();

  await button(page, 'Menu').click();
  await page.getByRole('radio').nth(3).check();
  await page.keyboard.press('Escape');
  await expect.poll(() => cardsHeld(page)).not.toEqual([]);
  const held = await cardsHeld(page);
  await button(page, 'Play from here').click();
  await expect(page.getByRole('switch', { name: 'Autoplay' })).toBeVisible();
  await expect.poll(() => cardsHeld(page)).toEqual(held);
  await autoplayToResult(page);
  const again = (await stored(page, 'hands')).find(({ takenUp }) => takenUp);
  expect(again).toMatchObject({ ownSeats: [3], record: { hands: record.hands } });
});

test('History filters, deletes with undo, and deletes all @full', async ({ page }) => {
  await openWithBackup(page);
  await expect(outcome(page)).toContainText('Added 8 games.');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Duel' }).check();
  await expect(entries(page)).toHaveCount(1);
  await page.getByRole('radio', { name: 'All' }).check();
  await button(page, 'Filter').click();
  await page.getByRole('radio', { name: 'Bots' }).check();
  await expect(entries(page)).toHaveCount(3);
  await page.getByRole('radio', { name: 'Anyone' }).check();
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption({ label: 'Jun' });
  await button(page, 'Show games').click();
  await expect(entries(page)).toHaveCount(5);
  await button(page, 'Filter: Jun').click();

  await expect(entries(page)).toHaveCount(8);
  const before = await entries(page).allTextContents();
  await button(page, 'Details').first().click();
  await button(page, 'Delete').click();
  await expect(entries(page)).toHaveText(before.slice(1));
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(entries(page)).toHaveText(before);

  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').getByTestId('keeping')).toContainText('persistent');
  await button(page, 'Delete all').click();
  await button(page, 'Delete all').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  expect(await stored(page, 'hands')).toEqual([]);
});

test('a backup is exported whole, a cut one changes nothing, and a damaged record is reported', async ({ page }) => {
  await openWithBackup(page);
  const exported = await download(page, 'Export backup');
  expect(JSON.parse(exported.toString()).hands).toEqual(HANDS);
  await page.getByLabel('Import backup').setInputFiles(asFile(exported.subarray(0, 5000)));
  await expect(outcome(page)).toContainText('cut off');
  await page.getByLabel('Import backup').setInputFiles(asFile(exported));
  await expect(outcome(page)).toContainText('No new games. 8 were here already.');

  await page.evaluate(async (key) => {
    const opening = indexedDB.open('pocket-table');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction('hands', 'readwrite');
    transaction.objectStore('hands').put('junk', key);
    await new Promise((done) => (transaction.oncomplete = done));
  }, `${HANDS[0].profileId}/${HANDS[0].matchId}/${HANDS[0].number}`);
  await page.reload();
  await expect(page.getByTestId('damaged')).toContainText('One damaged record was set aside.');
  await expect(entries(page)).toHaveCount(7);
});

test('a duel is shared as a link and as a file, and each opens where there is no history @full', async ({ page }) => {
  await openWithBackup(page);
  await entries(page).filter({ hasText: 'Duel' }).getByRole('button').click();
  await button(page, /Share link/).click();
  const address = await page.getByLabel('Link to this game').inputValue();
  const file = await download(page, 'Save as a file');
  await button(page, 'Delete').click();
  await expect(entries(page)).toHaveCount(7);

  await button(page, 'Menu').click();
  await page.getByLabel('Open a game file').setInputFiles(asFile(file));
  await expect(page).toHaveURL(address);
  await page.reload();
  await expect(table(page)).toBeVisible();
  await button(page, 'Play').click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(0);
  await page.keyboard.press('End');
  await expect(page.getByTestId('result')).toBeVisible();
  await openAddress(page, address.slice(0, -40));
  await expect(page.getByText('This link is cut short')).toBeVisible();
});

test('the statistics and a group’s standings are shown, and saved as CSV and as a picture @full', async ({ page }) => {
  await openWithBackup(page);
  const inRoom = HANDS.filter(({ room }) => room);
  const totalAt = (seat: number) => inRoom.reduce((sum, { scores }) => sum + scores[seat], 0);
  await link(page, 'Statistics').click();
  await expect(page.getByRole('img', { name: /Score over time.*People: lowest/ })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Head to head' })).toContainText('민아');
  await expectAccessible(page);
  expect((await download(page, 'Save CSV')).toString()).toMatch(new RegExp(`\r\nPeople,5,\\d,${totalAt(0)}\r\n`));

  await page.goBack();
  await link(page, 'Clubs').click();
  await page.getByTestId('club').click();
  await expect(page.getByTestId('standing')).toHaveCount(5);
  await expectAccessible(page);
  await page.getByTestId('evening').click();
  await expect(page.getByRole('table', { name: 'Score sheet' })).toBeVisible();
  const lines = (await download(page, 'Save CSV')).toString().trimEnd().split('\r\n');
  expect([lines[0], lines.at(-1)]).toEqual([
    "\uFEFF#,Hana,민아,Jun,Sora,'=1+1",
    `Total,${[0, 1, 2, 3, 4].map(totalAt)}`,
  ]);
  expect((await download(page, 'Share picture')).subarray(1, 4).toString()).toBe('PNG');
});

test('each profile has its own settings and history @full', async ({ page }) => {
  await openWithBackup(page);
  await openAddress(page, './#/settings');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await button(page, /Add a profile/).click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Kai');
  await expect.poll(async () => (await stored(page, 'profiles')).map(({ name }) => name)).toContain('Kai');
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
  await openAddress(page, './#/history');
  await page.reload();
  await expect(page.getByText('No games yet')).toBeVisible();

  await openAddress(page, './#/settings');
  await button(page, 'Switch to Hana').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await button(page, 'Remove Kai').click();
  await button(page, 'Remove profile').click();
  await expect(button(page, 'Switch to Kai')).toBeHidden();
  await openAddress(page, './#/history');
  await expect(entries(page)).toHaveCount(8);
});
