import { expect } from '@playwright/test';
import { button, cardsHeld, chooseAtHome, movesShown, openAddress, quickenTimers, stored, test } from './support/app';
import { coach, coachWords, followCoach, lessonEnd, pointed } from './support/lessons';
import { CARD_CORNER, nextTurn, startMighty } from './support/mighty';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
test.beforeEach(({ context }) => quickenTimers(context));

test('a newcomer is corrected, finishes a lesson, and finds it remembered and nothing else stored', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: /Learn to play/ }).click();
  await page.getByRole('link', { name: /Following suit/ }).click();
  await button(page, 'Next').click();

  const before = await movesShown(page);
  await page.locator('[data-card=H3]').click(CARD_CORNER);
  await expect(page.getByRole('alert')).toContainText('follow');
  for (let tap = 0; tap < 2; tap++) await page.locator('[data-card=D4]').click(CARD_CORNER);
  await expect(coachWords(page)).toContainText('so Cog would win');
  await expect(page.locator('[data-card=D4]')).toHaveAttribute('aria-pressed', 'false');
  await expect(pointed(page)).toHaveAttribute('data-card', 'DA');
  expect(await movesShown(page)).toBe(before);

  await followCoach(page);
  await lessonEnd(page).getByRole('link', { name: 'Next: The Mighty and the joker' }).click();
  await expect(coach(page)).toContainText('Cog has trumped');

  await openAddress(page, './#/learn');
  await expect(page.getByText('1 of 6 done')).toBeVisible();
  await expect(page.locator('[aria-current=step]').first()).toContainText('The Mighty and the joker');
  expect([await stored(page, 'matches'), await stored(page, 'hands')]).toEqual([[], []]);
});

test('the rules in force open over the table, and can be searched in Korean @full', async ({ page }) => {
  await page.goto('./');
  await chooseAtHome(page, 'Mighty', 'Standard');
  await startMighty(page);
  await nextTurn(page);
  await expect(page.locator('[data-card]')).toHaveCount(10);
  const [address, cards] = [page.url(), await cardsHeld(page)];
  await button(page, 'Menu').click();
  await button(page, 'Rules and glossary').click();
  await expect(page.getByTestId('rules')).toContainText('from 13 to 20');
  await page.getByRole('searchbox').fill('백런');
  await expect(page.getByRole('term')).toHaveText(['Back run 백런']);
  await expect(page.getByRole('definition')).toContainText('It doubles the unit.');
  await button(page, 'Close').click();
  expect([page.url(), await cardsHeld(page)]).toEqual([address, cards]);
});
