import { expect, type Page } from '@playwright/test';
import { STARTERS } from '../../src/lib/games/duel/decks/starters';
import { button, cardsHeld, movesShown, stored, table } from './support/app';
import { dialog, nextQuestion, tapOneMove } from './support/duel';
import { members, switchOnAutoplay, test } from './support/room';

const mayAct = (page: Page) => page.locator('.near:not([inert]) .bar .btn:enabled').isVisible();

test('two members duel by challenge with their own decks while a third watches, and then again', async ({ club }) => {
  const { pages } = await club.gather(3, {}, ['Jun', 'Mina', 'Sora']);
  const [jun, mina, sora] = pages;
  await members(mina).filter({ hasText: 'Jun' }).click();
  await button(mina, 'Challenge to a duel').click();
  await button(mina, 'Challenge').click();
  await expect(dialog(jun)).toContainText('Mina challenges you');
  await dialog(jun).getByRole('combobox').selectOption({ index: 1 });
  await button(jun, 'Accept').click();

  await button(sora, 'Watch').click();
  await expect(table(sora)).toBeVisible();
  while ((await movesShown(sora)) < 6) {
    for (const page of [jun, mina]) if (await mayAct(page)) await tapOneMove(page, await nextQuestion(page));
  }
  expect(await cardsHeld(sora)).toEqual([]);

  await switchOnAutoplay([jun, mina]);
  for (const page of pages) await expect(page.getByTestId('result')).toBeVisible({ timeout: 150_000 });
  for (const page of [jun, mina]) await expect(page.getByText('Deal verified')).toBeVisible();
  const [{ record }] = (await stored(mina, 'hands')) as { record: { decks: string[][] } }[];
  const [minas, juns] = record.decks.map((deck) => deck.toSorted());
  expect([minas, juns]).toEqual([STARTERS[0].cards, STARTERS[1].cards]);

  await button(jun, 'Play again').click();
  await expect(dialog(mina)).toContainText('Jun wants a rematch');
  await button(mina, 'Accept').click();
  for (const page of [jun, mina]) await expect(table(page)).toHaveAttribute('data-state', 'playing');
});

test('the matchmaker pairs two who look for a duel', async ({ club }) => {
  const { pages } = await club.gather(2);
  for (const page of pages) {
    await button(page, 'Find a game').click();
    await button(page, /^Duel/).click();
    await button(page, 'Find an opponent').click();
  }
  for (const page of pages) await expect(page.locator('[data-card]').first()).toBeVisible();
});
