import { expect, type Page } from '@playwright/test';
import { PUZZLES } from '../../src/lib/games/duel/puzzles/puzzles';
import { button, openAddress, quickenTimers, seedRandomness, stored, table, test } from './support/app';
import { dialog, nextQuestion, tapUntil } from './support/duel';
import { solve, storeDuelChoices } from './support/duel-solo';

test.use({ reducedMotion: 'reduce', actionTimeout: 20_000 });
test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 3);
});

const result = (page: Page) => page.getByTestId('result');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const lives = (page: Page) => page.getByTestId('life');

async function challenge(page: Page, id: string) {
  await openAddress(page, `./#/duel/campaign/${id}`);
  await button(page, 'Duel').click();
  await table(page).waitFor();
}

async function expectBeaten(page: Page, count: number) {
  await openAddress(page, './#/duel/ladder');
  await expect(page.getByText(`${count} of 22 beaten`)).toBeVisible();
}

test('a win of one’s own gives a look, the deck and the next opponent', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Duel modes').click();
  await link(page, 'Campaign').click();
  await link(page, 'Next opponent').click();
  await expect(link(page, 'See or copy the deck')).toBeHidden();
  await button(page, 'Duel').dblclick();
  await tapUntil(page, () => false);
  await expect(result(page)).toContainText('Victory');
  await page.reload();
  await button(page, 'Use Dawn Crier').click();
  await expect(result(page)).toContainText('In use');
  await link(page, 'Next opponent').click();
  await expect(page.getByRole('heading', { name: 'Beachcomber' })).toBeVisible();
  await expect(button(page, 'Duel')).toBeVisible();
  await expectBeaten(page, 1);
  expect(await stored(page, 'matches')).toEqual([]);

  await link(page, 'Farmhand').click();
  await link(page, 'See or copy the deck').click();
  await expect(page.getByRole('heading', { name: 'Farmhand' })).toBeVisible();
  await expect(button(page, /^Dawn Crier.*×3$/)).toBeVisible();
});

for (const way of ['#/', 'about:blank']) {
  test(`a win counts though the player leaves for ${way} at the last blow`, async ({ page }) => {
    await challenge(page, 'yard');
    await page.evaluate((address) => {
      const far = document.querySelector('.far')!;
      const watcher = new MutationObserver(() => {
        // Once the duel is over there is no hint to ask for.
        if (far.querySelector('[aria-label=Hint]')) return;
        watcher.disconnect();
        Object.assign(document.body.appendChild(document.createElement('a')), { href: address }).click();
      });
      watcher.observe(far, { subtree: true, childList: true });
    }, way);
    void tapUntil(page, () => false).catch(() => {});
    await page.waitForURL((url) => url.href.endsWith(way), { timeout: 120_000 });
    // A page that was closed in the midst of storing the duel has left it to be resumed.
    if (way === 'about:blank') {
      await page.goto('./');
      if ((await stored(page, 'matches')).length > 0) await link(page, 'Resume').click();
    }
    await expect.poll(() => stored(page, 'matches')).toEqual([]);
    await expectBeaten(page, 1);
  });
}

test('help is warned of, and a win with it does not count, reload or no reload', async ({ page }) => {
  await challenge(page, 'yard');
  await nextQuestion(page);
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(dialog(page)).toContainText('does not count in the campaign');
  await button(page, 'Play on alone').click();
  await expect(page.getByRole('switch', { name: 'Autoplay' })).not.toBeChecked();
  await button(page, 'Hint').click();
  await button(page, 'Take help').click();
  await expect(dialog(page)).toContainText('Best');
  await page.reload();
  await tapUntil(page, () => false);
  await expect(result(page)).toContainText('Victory');
  await expect(result(page)).toContainText('this win does not count');
  await page.reload();
  await expect(result(page)).toContainText('this win does not count');
  await expectBeaten(page, 0);
});

test('an undo from the menu is warned of once', async ({ page }) => {
  await challenge(page, 'yard');
  let asked = 0;
  await tapUntil(page, (question) => question === 'act' && ++asked > 2);
  await button(page, 'Menu').click();
  await button(page, 'Undo my last choice').click();
  await button(page, 'Take help').click();
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(page.getByRole('switch', { name: 'Autoplay' })).toBeChecked();
});

test('the ladder’s rungs stay beaten, and the next stays open', async ({ page }) => {
  await storeDuelChoices(page, { rungs: 4 });
  await expectBeaten(page, 4);
  await expect(link(page, 'Ranger')).toHaveAccessibleName(/Beaten$/);
  await link(page, 'Gravedigger').click();
  await expect(button(page, 'Duel')).toBeVisible();
  await openAddress(page, './#/duel/campaign/summit');
  await expect(page.getByText('Beat the Gravedigger first')).toBeVisible();
  await expect(button(page, 'Duel')).toBeHidden();
});

test('a boss begins with the head start that is stated, also after a reload and in the replay', async ({ page }) => {
  await storeDuelChoices(page, { rungs: 21 });
  await openAddress(page, './#/duel/campaign/eclipse');
  await expect(page.getByText('Head start: 10000 life')).toBeVisible();
  await expect(button(page, 'Aurora Charger')).toBeVisible();
  await button(page, 'Duel').click();
  await nextQuestion(page);
  await page.goBack();
  await link(page, 'Resume').click();
  await nextQuestion(page);
  await page.reload();
  await expect(
    page
      .locator('.zone')
      .getByRole('button', { name: /^Aurora Charger/ })
      .first(),
  ).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Surrender').click();
  await dialog(page).last().getByRole('button', { name: 'Surrender' }).click();
  await expect(result(page)).toContainText('Not this night');
  const [{ matchId }] = await stored(page, 'hands');
  await openAddress(page, `./#/history/${matchId}/1`);
  await expect(lives(page)).toHaveText(['10000', '8000']);
});

test('a puzzle is failed, hinted at, tried again and solved, and leaves no history', async ({ page }) => {
  await openAddress(page, './#/duel/puzzles');
  await link(page, 'Which Trap?').click();
  await expect(button(page, /^Snapjaw Snare/)).toBeVisible();
  await button(page, 'End turn').click();
  await expect(result(page)).toContainText('Not this time');
  await result(page).getByRole('button', { name: 'Hint' }).click();
  await button(page, 'Another hint').click();
  await expect(dialog(page)).toContainText('Begin with “Sudden Gust”');
  await button(page, 'Close').click();
  await button(page, 'Try again').click();
  await solve(
    page,
    PUZZLES.find(({ id }) => id === 'which-trap')!,
  );
  await expect(result(page)).toContainText('Solved');
  await openAddress(page, './#/duel/puzzles');
  await expect(page.getByText('1 of 30 solved')).toBeVisible();
  for (const store of ['hands', 'matches', 'logs']) expect(await stored(page, store)).toEqual([]);
});

test('every puzzle can be solved by tapping', async ({ page }) => {
  await openAddress(page, './#/duel/puzzles');
  for (const puzzle of PUZZLES) {
    await link(page, 'Next puzzle').click();
    await expect(page).toHaveURL(new RegExp(`${puzzle.id}$`));
    await test.step(puzzle.id, () => solve(page, puzzle));
    await expect(result(page), puzzle.id).toContainText('Solved');
  }
  await expect(result(page)).toContainText('You have solved them all');
});
