import { expect, type Page } from '@playwright/test';
import { replay } from '../../src/lib/records/replay';
import { expectAccessible } from './support/access';
import {
  button,
  cardsHeld,
  chooseAtHome,
  movesShown,
  quickenTimers,
  seedRandomness,
  stored,
  table,
  test,
} from './support/app';
import { CARD_CORNER, answer, autoplayToResult, nextTurn, playUntil, startMighty } from './support/mighty';

test.beforeEach(async ({ context, page }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
  await page.goto('./');
});

/** Plays on until the player has a choice of cards, and holds one that may not be played. */
async function reachConstrainedTurn(page: Page) {
  await playUntil(page, 'card');
  const count = (playable: boolean) => page.locator(`[data-playable=${playable}]`).count();
  while ((await count(false)) === 0 || (await count(true)) < 2) {
    await answer(page, 'card');
    await playUntil(page, 'card');
  }
}

test('a declarer taps through a hand at 320×568, and its record is stored', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expectAccessible(page);
  await startMighty(page);
  for (const turn of ['bid', 'exchange', 'friend', 'card'] as const) {
    await playUntil(page, turn, true);
    await expectAccessible(page);
    const controls = await page.locator('main button:visible:not([data-card])').all();
    expect(controls.length).toBeGreaterThan(0);
    for (const control of controls) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
      const { width, height } = (await control.boundingBox())!;
      expect(Math.min(width, height), (await control.textContent())!).toBeGreaterThanOrEqual(43.5);
    }
  }
  await expect(page.getByTestId('facts')).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('points')).toContainText('Your side');
  await playUntil(page, 'result');
  await expect(table(page)).toHaveAttribute('data-state', 'over');
  await expect(button(page, 'Play again')).toBeVisible();
  await expectAccessible(page);

  await expect.poll(() => stored(page, 'matches')).toEqual([]);
  const [hand] = await stored(page, 'hands');
  const replayed = await replay(hand.record);
  const scores = replayed.ok ? replayed.value.game.outcome(replayed.value.state)!.scores : [];
  expect(hand).toMatchObject({ scores, aids: [] });
  const shownScores = async () =>
    (await page.getByTestId('result').locator('.payout li .num').allTextContents()).map((score) =>
      Number(score.replace('−', '-')),
    );
  await expect.poll(shownScores).toEqual(scores);
  await expect(page.getByTestId('result')).toContainText(/One unit is|one unit is/);
  await expect(page.getByRole('heading', { name: 'Kitty' })).toBeAttached();
});

test('a tap lifts a card, a dimmed one says why, and undo takes a card back @full', async ({ page }) => {
  await startMighty(page);
  await reachConstrainedTurn(page);
  const [moves, cards] = [await movesShown(page), await cardsHeld(page)];
  const playable = page.locator('[data-playable=true]').first();

  await page.locator('[data-playable=false]').first().click(CARD_CORNER);
  await expect(page.getByRole('alert')).toContainText(/follow|joker|trump/i);
  await playable.click(CARD_CORNER);
  await expect(playable).toHaveAttribute('aria-pressed', 'true');
  await page.getByTestId('facts').click();
  await expect(playable).toHaveAttribute('aria-pressed', 'false');
  expect(await movesShown(page)).toBe(moves);

  await answer(page, 'card');
  await playUntil(page, 'card');
  expect(await cardsHeld(page)).toHaveLength(cards.length - 1);
  await button(page, 'Last trick').click();
  await expect(page.getByRole('img', { name: /, Won$/ })).toBeVisible();

  await button(page, 'Undo').click();
  await expect.poll(() => cardsHeld(page)).toEqual(cards);
  expect(await movesShown(page)).toBe(moves);
});

test('a card is played by keyboard, by dragging, and by one tap if so set @full', async ({ page }) => {
  await startMighty(page);
  const expectPlayed = async (play: (card: string) => Promise<void>) => {
    await playUntil(page, 'card');
    const card = (await page.locator('[data-playable=true]:not([data-card=JK])').first().getAttribute('data-card'))!;
    await play(`[data-card=${card}]`);
    await expect.poll(() => cardsHeld(page)).not.toContain(card);
  };

  await expectPlayed(async (card) => {
    while ((await page.locator(`${card}:focus`).count()) === 0) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  });
  await expectPlayed((card) =>
    page.locator(card).dragTo(page.getByTestId('facts'), { sourcePosition: CARD_CORNER.position }),
  );

  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'One-tap play' }).click();
  await button(page, 'Close').click();
  await expectPlayed((card) => page.locator(card).click(CARD_CORNER));
});

test('forced cards play themselves if so set @full', async ({ page }) => {
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Play forced cards' }).click();
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await startMighty(page);
  let tapped = 0;
  const hasChoice = () =>
    document.querySelector('[data-testid=result]') || document.querySelectorAll('[data-playable=true]').length > 1;
  await playUntil(page, 'card');
  while ((await page.waitForFunction(hasChoice)) && (await nextTurn(page)) === 'card') {
    await answer(page, 'card');
    tapped++;
  }
  expect(tapped).toBeLessThan(10);
});

test('the rules chosen are remembered, and an address picks the language', async ({ page }) => {
  await chooseAtHome(page, 'Mighty', 'Standard');
  await expect.poll(async () => JSON.stringify(await stored(page, 'profiles'))).toContain('standard');
  await page.goto('./?lang=ko');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(button(page, /^마이티 설정/)).toContainText('표준');
  await button(page, '마이티 하기').click();
  await expect(button(page, '노기루다')).toBeVisible();
});

test('a match goes on from hand to hand, and can be ended early @full', async ({ page }) => {
  await startMighty(page, 'Until ended');
  await autoplayToResult(page);
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await button(page, 'Next hand').click();
  await expect(page.getByText('Hand 2')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'End match').click();
  await button(page, 'End match').click();
  await expect(page.getByRole('heading', { name: 'The match is over' })).toBeVisible();
  expect(await stored(page, 'hands')).toMatchObject([{ number: 1, aids: ['autoplay'] }]);
});
