import { expect, type Page } from '@playwright/test';
import { button, cardsHeld, movesShown, quickenTimers, table, test } from './support/app';
import { attackers, dialog, dock } from './support/duel';
import { autoplayToResult, CARD_CORNER } from './support/mighty';
import { duelWith, EXCHANGE, playFrom } from './support/positions';

test.beforeEach(({ context }) => quickenTimers(context));

async function pickDiscards(page: Page, cards: string[]) {
  for (const card of cards) await page.locator(`[data-card=${card}]`).click(CARD_CORNER);
  await expect(button(page, /^Discard, play/)).toBeEnabled();
}

test('a hint played over three picked discards leaves two, and one undo takes back the rest', async ({ page }) => {
  await playFrom(page, EXCHANGE);
  await pickDiscards(page, ['SA', 'SK', 'JK']);
  await button(page, 'Hint').click();
  await button(page, /^Play: /)
    .first()
    .click();
  await expect.poll(() => cardsHeld(page)).toHaveLength(12);
  await expect(page.locator('[data-card][aria-pressed=true]')).toHaveCount(2);
  await button(page, /^Discard, play/).click();
  await expect(page.locator('[data-panel=friend]')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Undo my last choice').click();
  await expect.poll(() => cardsHeld(page)).toHaveLength(12);
});

test('a hand taken up from a record casts no doubt on its deal', async ({ page }) => {
  await playFrom(page, EXCHANGE);
  await autoplayToResult(page);
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(page.getByTestId('result')).not.toContainText('shuffle');
});

test("a spell's cost and target can be cancelled, and are played and undone as one", async ({ page }) => {
  await playFrom(page, duelWith(['forked-bolt forge-ram', 'floe-bear'], ['end', 'summon b0', 'end']));
  await expect(button(page, 'End turn')).toBeEnabled();
  const [moves, hand] = [await movesShown(page), await cardsHeld(page)];
  for (const cancelAfter of [0, 1, null]) {
    await page.locator('[data-card=forked-bolt]').click();
    await button(page, 'Activate').click();
    await expect(dock(page).locator('[data-card=forked-bolt]')).toHaveCount(0);
    if (cancelAfter !== 0) {
      await dock(page).locator('[data-card=forge-ram]').click();
      await button(page, 'Discard').click();
      await expect(dock(page)).toContainText('Choose a target');
    }
    expect(await movesShown(page)).toBe(moves);
    await button(page, cancelAfter === null ? 'Choose' : 'Cancel').click();
  }
  await expect(table(page)).toHaveAttribute('data-moves', String(moves + 3));
  expect(await cardsHeld(page)).toEqual(hand.slice(2));
  await button(page, 'Menu').click();
  await button(page, 'Undo my last choice').click();
  await expect.poll(() => cardsHeld(page)).toEqual(hand);
});

test('Defend asks before it ends the battle', async ({ page }) => {
  const moves = ['summon a0', 'end', 'end', 'summon a1', 'end', 'end', 'discard b0', 'attack a0'];
  await playFrom(page, duelWith(['kiln-newt', 'kiln-newt'], moves));
  for (const choice of ['Cancel', 'Turn to defence']) {
    await expect(table(page)).toHaveAttribute('data-moves', '8');
    if (choice === 'Cancel') await attackers(page).click();
    await dock(page).getByText('Defend').click();
    await expect(dialog(page)).toContainText('This ends your battle');
    await dialog(page).getByRole('button', { name: choice }).click();
  }
  await expect(table(page)).toHaveAttribute('data-moves', '9');
});
