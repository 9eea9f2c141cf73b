import { expect, type Page } from '@playwright/test';
import { makeDeckCode } from '../../src/lib/games/duel/decks/deck-link';
import { STARTERS } from '../../src/lib/games/duel/decks/starters';
import { button, openAddress, stored, table, test } from './support/app';

const starter = (preset: string) => STARTERS.find((one) => one.preset === preset)!.cards;
const listBox = (page: Page) => page.getByRole('textbox', { name: 'Deck list' });

async function saveFromLink(page: Page, name: string, preset: 'basic' | 'speed') {
  await openAddress(page, `./#/decks/shared/${makeDeckCode({ name, preset, cards: starter(preset) })}`);
  await button(page, 'Save a copy').click();
  await button(page, 'Paste a list').waitFor();
}

async function back(page: Page) {
  await page.getByLabel('Back', { exact: true }).click();
  await button(page, 'New deck').waitFor();
}

async function paste(page: Page, list: string) {
  await button(page, 'Paste a list').click();
  await listBox(page).fill(list);
}

test('a new deck is stored at its first change, and not before', async ({ page }) => {
  await page.goto('./#/decks');
  await button(page, 'New deck').click();
  await button(page, 'Paste a list').waitFor();
  await page.reload();
  await back(page);
  expect(await stored(page, 'decks')).toEqual([]);

  await button(page, 'New deck').click();
  await paste(page, '3 Razorfin, 2 Sunmain\nSide deck\n1 Hush');
  await expect(page.getByRole('dialog')).toContainText('“1 Hush” is left out');
  await button(page, 'Use it').click();
  await expect(listBox(page)).toHaveValue('3 Razorfin, 2 Sunmane\nSide deck\n1 Hush');
  await button(page, /^Use.* 5 /).click();
  await expect.poll(() => stored(page, 'decks')).toMatchObject([{ cards: { length: 5 } }]);
});

test('a deck from a link is on the shelf whatever preset that shows, and a copied list keeps its name and preset', async ({
  page,
}) => {
  await saveFromLink(page, 'Side', 'speed');
  await button(page, 'Share').click();
  const list = await listBox(page).inputValue();
  await button(page, 'Close').click();
  await back(page);
  await expect(page.getByRole('radio', { name: 'Basic', exact: true })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^Side Speed/ })).toHaveCount(1);

  await button(page, 'New deck').click();
  await paste(page, list);
  await button(page, /^Use.* 20 /).click();
  await back(page);
  await expect(page.getByRole('radio', { name: /^Side Speed/ })).toHaveCount(2);
  await page.getByRole('radio', { name: /^Side/ }).first().click();
  await expect(page.getByRole('radio', { name: 'Speed', exact: true })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^Side/, checked: true })).toHaveCount(1);
});

test('Play Duel says why the chosen deck has become illegal, and plays no other unasked', async ({ page }) => {
  await saveFromLink(page, 'Mine', 'basic');
  await back(page);
  await page.getByRole('radio', { name: /^Mine/ }).click();
  await page.getByRole('link', { name: /Mine/ }).click();
  await paste(page, '3 Razorfin');
  await button(page, /^Use.* 3 /).click();
  await expect.poll(() => stored(page, 'decks')).toMatchObject([{ cards: { length: 3 } }]);

  await openAddress(page, './');
  await button(page, 'Play Duel').click();
  await expect(page.getByRole('alert')).toContainText('“Mine” cannot be played. A deck needs at least 40 cards');
  await expect(button(page, 'Play Duel')).toBeDisabled();
  expect(await stored(page, 'matches')).toEqual([]);
  await page.getByRole('radio', { name: /^Reef/ }).click();
  await button(page, 'Play Duel').click();
  await expect(table(page)).toBeVisible();
});
