import { expect, type Page } from '@playwright/test';
import { makeDeckCode } from '../../src/lib/games/duel/decks/deck-link';
import { STARTERS } from '../../src/lib/games/duel/decks/starters';
import { button, openAddress, stored, table, test } from './support/app';
import { surrender } from './support/draft';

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

test('the builder filters by theme and effect, fills up and undoes that, and deals a sample hand', async ({ page }) => {
  const summary = page.getByRole('region', { name: 'Summary' });
  await page.goto('./#/decks');
  await page.getByRole('radio', { name: 'Speed' }).check();
  await button(page, 'New deck').click();
  await button(page, 'Search and filters').click();
  await page.getByRole('combobox', { name: 'Theme' }).selectOption({ label: 'Fusion' });
  await page.getByRole('combobox', { name: 'Effect' }).selectOption({ label: 'Fuses' });
  await expect(button(page, /^Add /)).toHaveCount(3);
  await button(page, 'Add Confluence').click();
  await button(page, 'Search and filters').click();

  await button(page, 'Fill up').click();
  await expect(summary).toContainText(/^20\s*cards\s*Legal.*extra 5/s);
  await expect(page.getByTestId('filled')).toContainText('Added 24 cards');
  await button(page, 'Sample hand').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(4);
  await button(page, 'Draw a card').click();
  await expect(page.getByRole('dialog')).toContainText('In hand: 5 · in deck: 15');
  await button(page, 'Close').click();
  await button(page, 'Undo fill').click();
  await expect.poll(() => stored(page, 'decks')).toMatchObject([{ cards: ['confluence'] }]);
});

test("a free duel is against the player's own deck, and a rematch keeps both extra decks", async ({ page }) => {
  const { cards } = STARTERS.find(({ id }) => id === 'speed-comet')!;
  await openAddress(page, `./#/decks/shared/${makeDeckCode({ name: 'Mine', preset: 'speed', cards })}`);
  await button(page, 'Save a copy').click();
  await button(page, 'Paste a list').waitFor();
  await openAddress(page, './#/duel/free');
  await page.getByRole('radio', { name: /^Speed/ }).check();
  for (const name of ['Your deck', 'Their deck']) await page.getByRole('combobox', { name }).selectOption('Mine');
  await button(page, 'Start').click();
  await surrender(page);
  await button(page, 'Play again').click();
  await expect(table(page)).toHaveAttribute('data-state', 'playing');
  await surrender(page);
  const lists = async () =>
    ((await stored(page, 'hands')) as { record: Record<string, string[][]> }[]).flatMap(({ record }) =>
      [0, 1].map((seat) => [...record.decks[seat], ...record.extra[seat]].sort()),
    );
  await expect.poll(lists).toEqual(Array(4).fill(cards));
});
