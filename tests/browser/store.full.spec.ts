import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button, cardsHeld, chooseAtHome, openAddress, quickenTimers, stored, table, test } from './support/app';
import { dialog, startDuel, tapUntil } from './support/duel';
import { findOption, saveFriday, startRules } from './support/house';
import { follow } from './support/links';
import { playUntil, startMighty } from './support/mighty';

/** Hana's, with eight games, a deck, house rules, a room and a TURN password. */
const FOR_MOVING = 'tests/fixtures/store-backup-v3.json';
const SECRETS = /273fe7428a33e82902c8714d49c093fe|user:password/g;

const toggle = (page: Page, name: string) => page.getByRole('switch', { name });
const yourName = (page: Page) => page.getByLabel('Your name');
const entries = (page: Page) => page.getByTestId('history-entry');
const outcome = (page: Page) => page.getByTestId('backup-outcome');
const importFile = (page: Page, text: string) =>
  page.getByLabel('Import backup').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function secondTab(page: Page, address = page.url()) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

async function addProfile(page: Page, name: string) {
  await follow(page, '#/settings');
  await button(page, /Add a profile/).click();
  await expect(yourName(page)).toBeFocused();
  await yourName(page).fill(name);
}

async function restoreHana(page: Page) {
  await openAddress(page, './#/history');
  await page.getByLabel('Import backup').setInputFiles(FOR_MOVING);
  await expect(entries(page)).toHaveCount(8);
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test.describe('two tabs', () => {
  test('follow each other’s settings, and a removed profile stays removed', async ({ page }) => {
    await page.goto('./#/settings');
    await yourName(page).waitFor();
    const other = await secondTab(page);
    await yourName(page).fill('Ann');
    await toggle(page, 'Four-colour deck').click();
    await expect(yourName(other)).toHaveValue('Ann');
    await toggle(other, 'Sound').click();
    await expect(toggle(page, 'Sound')).not.toBeChecked();
    expect(await stored(page, 'profiles')).toMatchObject([
      { name: 'Ann', settings: { fourColours: true, sound: false } },
    ]);

    await addProfile(page, 'Bo');
    await button(page, 'Remove Ann').click();
    await button(page, 'Remove profile').click();
    await expect(yourName(other)).toHaveValue('Bo');
    await toggle(other, 'Sound').click();
    await expect.poll(() => stored(page, 'profiles')).toMatchObject([{ name: 'Bo', settings: { sound: false } }]);
  });

  test('one that heard nothing of the other overwrites nothing', async ({ context, page }) => {
    await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await page.goto('./');
    await button(page, 'Play Duel').waitFor();
    const other = await secondTab(page);
    await button(other, 'Play Duel').waitFor();
    await chooseAtHome(page, 'Mighty', '1 hand');
    await chooseAtHome(page, 'Duel', 'Classic');
    await chooseAtHome(other, 'Mighty', 'Standard');
    await chooseAtHome(other, 'Duel', 'Best of three');
    const choices = { mighty: { length: 1, preset: 'standard' }, duel: { preset: 'classic', length: 3 } };
    await expect.poll(() => stored(page, 'profiles')).toMatchObject([{ settings: { choices } }]);
  });

  test('edit one set of house rules at once', async ({ page }) => {
    await saveFriday(page);
    const other = await secondTab(page);
    for (const tab of [page, other]) {
      await tab.getByTestId('house-rules').getByRole('button').click();
      await dialog(tab).locator('.item').first().click();
    }
    await other.getByRole('textbox', { name: 'Name' }).fill('Saturday');
    await (await findOption(page, 'lowestBid')).getByRole('radio', { name: '14' }).check();
    await button(page, 'Save').click();
    await expect((await findOption(other, 'lowestBid')).getByRole('radio', { name: '14' })).toBeChecked();
    await button(other, 'Save').click();
    await expect(page.getByTestId('house-rules')).toContainText('Saturday');
    expect(await stored(page, 'rules')).toMatchObject([{ options: { lowestBid: 14 } }]);
  });

  test('a page that is reloaded while an older tab blocks the upgrade says so, and then opens', async ({ page }) => {
    const older = await secondTab(page, './manifest.webmanifest');
    await older.evaluate(
      () =>
        new Promise((opened) => {
          const opening = indexedDB.open('pocket-table', 1);
          opening.onupgradeneeded = () => {
            for (const name of ['values', 'profiles', 'matches']) opening.result.createObjectStore(name);
          };
          opening.onsuccess = () => opened(void Object.assign(window, { held: opening.result }));
        }),
    );
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('Close your other');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Close your other');
    await older.close();
    await expect(button(page, 'Play Mighty')).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test.describe('a new profile', () => {
  test('finds no hand of the first by going back, and the first goes on with it', async ({ context, page }) => {
    await quickenTimers(context);
    await page.goto('./');
    await startMighty(page);
    await playUntil(page, 'bid');
    const cards = await cardsHeld(page);
    await addProfile(page, 'Bo');
    await page.goBack();
    await expect(page.getByText('This profile has no such match')).toBeVisible();
    await follow(page, '#/settings');
    await button(page, /^Switch to/).click();
    await expect(button(page, 'Switch to Bo')).toBeVisible();
    await page.goBack();
    await expect.poll(() => cardsHeld(page)).toEqual(cards);
  });

  test('finds no evening of a group that it is not in', async ({ page }) => {
    await restoreHana(page);
    await follow(page, '#/groups');
    await page.getByTestId('club').click();
    await page.getByTestId('evening').click();
    await expect(page.getByRole('table', { name: 'Score sheet' })).toBeVisible();
    await addProfile(page, 'Bo');
    await page.goBack();
    await expect(page.getByText('There is nothing at this address.')).toBeVisible();
    await expect(page.getByTestId('standing')).toHaveCount(0);
  });

  test('finds no draft of house rules', async ({ page }) => {
    await startRules(page, 'mighty', 'Standard', 'Secret');
    await page.keyboard.press('Escape');
    await button(page, /^Start from Standard/).click();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Secret');
    await page.keyboard.press('Escape');
    await addProfile(page, 'Bo');
    await page.goBack();
    await button(page, /^Start from Standard/).click();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('');
  });
});

test.describe('a backup', () => {
  test('asks whose, and holds keys only when it is for moving', async ({ page }) => {
    await restoreHana(page);
    expect((await download(page, 'Export backup')).match(SECRETS)).toBeNull();
    await addProfile(page, 'Bo');
    await follow(page, '#/history');
    await button(page, 'Export backup').click();
    await expectAccessible(page);
    expect(await download(page, 'Only Bo')).not.toContain('Hana');
    await button(page, 'Menu').click();
    await button(page, 'Move to a new phone').click();
    await expect(dialog(page)).toContainText('passwords');
    expect((await download(page, 'Everyone on this device')).match(SECRETS)).toHaveLength(2);
  });

  test('is merged into a profile that has played only on the player’s word', async ({ page }) => {
    await saveFriday(page);
    await follow(page, '#/history');
    await page.getByLabel('Import backup').setInputFiles(FOR_MOVING);
    await expect(dialog(page)).toContainText('It was made by Hana.');
    await expectAccessible(page);
    await button(page, 'Cancel').click();
    expect(await stored(page, 'hands')).toEqual([]);
    await page.getByLabel('Import backup').setInputFiles(FOR_MOVING);
    await button(page, /^Mine/).click();
    await expect(entries(page)).toHaveCount(8);
    expect(await stored(page, 'profiles')).toMatchObject([{ name: 'Hana', settings: { botSpeed: 'fast' } }]);
  });

  test('that is cancelled while it is imported changes nothing', async ({ page }) => {
    const backup = JSON.parse(readFileSync(FOR_MOVING, 'utf8'));
    const hands = Array.from({ length: 8000 }, (_, index) => ({ ...backup.hands[0], matchId: `match-${index}` }));
    await page.goto('./#/history');
    await importFile(page, JSON.stringify({ ...backup, hands }));
    await page.waitForFunction(() => document.querySelector('progress')!.value > 0.25);
    await button(page, 'Cancel').click();
    await expect(outcome(page)).toHaveText('Cancelled. Nothing was changed.');
    expect([await stored(page, 'hands'), await stored(page, 'decks')]).toEqual([[], []]);
  });

  test('goes to the share sheet in an installed iOS app, and counts only once it went', async ({ context, page }) => {
    await context.addInitScript(() => {
      let calls = 0;
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        async share({ files }: { files: File[] }) {
          if (calls++ === 0) throw new DOMException('Closed', 'AbortError');
          document.body.dataset.shared = JSON.parse(await files[0].text()).hands.length;
        },
      });
    });
    await restoreHana(page);
    await button(page, 'Export backup').click();
    await expect(outcome(page)).toContainText('has not been saved yet');
    await expect(page.getByTestId('keeping')).toBeVisible();
    await button(page, 'Save or send it').click();
    await expect(outcome(page)).toContainText('Backup exported');
    await expect(page.locator('body')).toHaveAttribute('data-shared', '8');
    await expect(page.getByTestId('keeping')).toBeHidden();
  });

  test('cannot reverse the text around a name', async ({ page }) => {
    await page.goto('./#/history');
    await importFile(page, readFileSync(FOR_MOVING, 'utf8').replaceAll('"name":"', '"name":"\u202Ex'));
    await expect(outcome(page)).toContainText('xHana');
    const shown = {
      '#/history': 'xJun',
      '#/stats': 'xJun',
      '#/groups': 'xJun',
      '#/decks': 'x불꽃',
      '#/house/mighty': 'x금요일',
    };
    for (const [address, name] of Object.entries(shown)) {
      await follow(page, address);
      await expect(page.locator('main')).toContainText(name);
      expect(await page.content()).not.toContain('\u202E');
    }
  });
});

test.describe('a store in trouble', () => {
  test('that is full exports what waits, and stores it unasked once there is room', async ({ page }) => {
    await startRules(page, 'mighty', 'Standard', 'Waiting');
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      addEventListener('space-freed', () => (IDBObjectStore.prototype.put = put));
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('out of space');
    await follow(page, '#/history');
    expect(Object.values(JSON.parse(await download(page, 'Export backup')).rules)).toMatchObject([{ name: 'Waiting' }]);
    await page.evaluate(() => dispatchEvent(new Event('space-freed')));
    await expect.poll(() => stored(page, 'rules')).toHaveLength(1);
    await expect(page.getByRole('alert')).toBeHidden();
  });

  for (const knowsProfile of [true, false]) {
    test(`that opens late gives the player back their profile, ${knowsProfile ? 'with what they did meanwhile' : 'and no stand-in stays'}`, async ({
      page,
    }) => {
      await restoreHana(page);
      if (!knowsProfile) await page.evaluate(() => localStorage.clear());
      await page.addInitScript(() => {
        const { open } = IDBFactory.prototype;
        addEventListener('store-back', () => (IDBFactory.prototype.open = open));
        IDBFactory.prototype.open = () => {
          throw new DOMException('Lost', 'UnknownError');
        };
      });
      await openAddress(page, './#/settings');
      await expect(page.getByRole('alert')).toContainText('refuses to store');
      if (knowsProfile) await toggle(page, 'Sound').click();
      await page.evaluate(() => dispatchEvent(new Event('store-back')));
      await expect(yourName(page)).toHaveValue('Hana');
      await expect(page.getByRole('alert')).toBeHidden();
      expect(await stored(page, 'profiles')).toMatchObject([{ settings: { botSpeed: 'fast', sound: !knowsProfile } }]);
    });
  }

  test('a deleted hand leaves the others their numbers', async ({ page }) => {
    await restoreHana(page);
    await follow(page, '#/history/evening');
    await expect(entries(page)).toHaveCount(5);
    await button(page, 'Details').nth(1).click();
    await button(page, 'Delete').click();
    await expect(page.getByRole('rowheader')).toHaveText(['1', '3', '4', '5', 'Total']);
    expect((await download(page, 'Save CSV')).match(/^\d/gm)).toEqual(['1', '3', '4', '5']);
  });

  test('each unfinished duel keeps its log', async ({ context, page }) => {
    await quickenTimers(context);
    const playAndRead = async () => {
      let moves = 0;
      await tapUntil(page, (asked) => moves++ >= 2 && asked === 'act');
      return readLog();
    };
    const readLog = async () => {
      await button(page, /^Log:/).click();
      return dialog(page).getByRole('listitem').allTextContents();
    };
    await startDuel(page);
    const [address, log] = [page.url(), await playAndRead()];
    await startDuel(page);
    await playAndRead();
    await openAddress(page, address);
    await expect(table(page)).toBeVisible();
    expect(await readLog()).toEqual(log);
  });
});
