import { expect, type Page } from '@playwright/test';
import { button, openAddress, quickenTimers, seedRandomness, stored, table, test } from './support/app';
import { saveBlitz } from './support/house';
import { coach, coachWords, followCoach, lessonEnd, nextWish, pointed } from './support/lessons';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 3);
});

/** The cards that lie under the coach, or off the screen. */
const cardsHidden = (page: Page) =>
  coach(page).evaluate((bar) =>
    [...document.querySelectorAll('[data-card], .played, .zone button')]
      .filter((card) => card.getAnimations().length === 0)
      .filter((card) => {
        const { top } = card.getBoundingClientRect();
        return top < bar.getBoundingClientRect().bottom || top > innerHeight - 44;
      })
      .map((card) => card.ariaLabel),
  );

for (const { game, first, count } of [
  { game: 'Mighty', first: 'tricks', count: 6 },
  { game: 'Duel', first: 'battle', count: 4 },
]) {
  test(`the lessons of ${game} lead, tap by tap, into a real game with the coach`, async ({ page }) => {
    await page.goto(`./#/learn/${first}`);
    for (let done = 1; done <= count; done++) {
      await followCoach(page, async () => expect(await cardsHidden(page)).toEqual([]));
      await expect(lessonEnd(page).getByRole('img', { name: `${done} of ${count} done` })).toBeVisible();
      expect([await stored(page, 'matches'), await stored(page, 'hands')]).toEqual([[], []]);
      await lessonEnd(page).locator('.go').click();
      await expect(lessonEnd(page)).toBeHidden();
    }
    await expect(page).toHaveURL(/#\/table\//);
    await nextWish(page);
    await page.reload();
    await followCoach(page);
    await expect(coachWords(page)).toContainText('That was a whole');
    await expect.poll(() => stored(page, 'hands')).toHaveLength(1);
    await button(page, 'Play again').click();
    await expect(table(page)).toHaveAttribute('data-state', 'playing');
    await expect(coach(page)).toBeHidden();
  });
}

for (const lesson of ['friend', 'chains', 'fusion']) {
  test(`the lesson ${lesson} is played by keyboard, with the focus never lost and the pointer spoken`, async ({
    page,
  }) => {
    await page.goto(`./#/learn/${lesson}`);
    for (let wish = await nextWish(page); wish !== 'end'; wish = await nextWish(page)) {
      await page.waitForTimeout(200);
      await expect(page.locator('body')).not.toBeFocused();
      await expect(wish === 'next' ? coach(page).getByRole('button') : pointed(page)).toBeFocused();
      if (wish === 'tap') await expect(page.getByText(/^\s*The coach points at: \s*\S/)).toBeAttached();
      await page.keyboard.press('Enter');
      await page.waitForTimeout(200);
    }
    await expect(lessonEnd(page).locator('.go')).toBeFocused();
  });
}

test('a wrong move in a duel is explained and taken back, and a lesson starts again', async ({ page }) => {
  await page.goto('./#/learn/tributes');
  await button(page, 'Next').click();
  await page.locator('[data-card=pyre-djinn]').click();
  await button(page, 'Summon in attack').click();
  await page
    .locator('[data-dock]')
    .getByRole('button', { name: /^Flicker Fox/ })
    .click();
  await button(page, 'Summon in attack').click();
  await expect(coachWords(page)).toContainText('Give up the weakest');
  await expect(pointed(page)).toHaveAttribute('data-card', 'pyre-djinn');
  await button(page, 'End turn').click();
  await expect(coachWords(page)).toContainText('Try: Pyre Djinn · Summon in attack');
  await button(page, 'Menu').click();
  await button(page, 'Start again').click();
  await expect(coachWords(page)).toContainText('costs a tribute');
});

test('the coach and the welcome stay dismissed, and an unknown lesson says so', async ({ page }) => {
  await page.goto('./');
  await button(page, 'I know the games').click();
  await page.getByRole('link', { name: 'Learn to play', exact: true }).click();
  await button(page, 'Play with the coach').click();
  await button(page, 'Play on without the coach').click();
  await expect(page.locator('[data-card]')).toHaveCount(10);
  await page.reload();
  await expect(page.locator('[data-card]')).toHaveCount(10);
  await expect(coach(page)).toBeHidden();
  await openAddress(page, './#/learn/poker');
  await expect(page.getByText('There is nothing at this address.')).toBeVisible();
});

test('the rules page starts with the house rules in use, and offers the presets', async ({ page }) => {
  await saveBlitz(page);
  await expect.poll(async () => JSON.stringify(await stored(page, 'profiles'))).toContain('Blitz');
  await openAddress(page, './');
  await page.getByRole('link', { name: 'Rules and glossary' }).click();
  await expect(page.getByTestId('rules')).toContainText('from 11 to 20');
  await page.getByLabel('Game').selectOption('Duel');
  await expect(page.getByTestId('rules')).toContainText(/2500 life[^]*from 12 to 15 cards/);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Speed');
  await expect(page.getByTestId('rules')).toContainText('4000 life');
});
