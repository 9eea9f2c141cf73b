import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/access';
import {
  button,
  cardsHeld,
  chooseAtHome,
  movesShown,
  openAddress,
  quickenTimers,
  seedRandomness,
  stored,
  table,
  test,
} from './support/app';
import { attackers, dialog, dock, nextQuestion, startDuel, tapOneMove, tapUntil, targets } from './support/duel';
import { TRAPPED } from './support/duel-positions';
import { playFrom } from './support/positions';

test.use({ reducedMotion: 'reduce', hasTouch: true });
test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 3);
});

const result = (page: Page) => page.getByTestId('result');
const lives = (page: Page) => page.getByTestId('life').allTextContents();

async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}

test('a classic duel is played to its end by tapping on the smallest screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startDuel(page, 'Classic');
  const seen = new Set<string>();
  const look = async (moment: string) => {
    if (seen.has(moment)) return;
    seen.add(moment);
    await expect(page.locator('.btn.go:visible, .near .btn').last()).toBeInViewport({ ratio: 1 });
    if (moment !== 'direct') await expectAccessible(page);
  };
  await tapUntil(page, () => false, look);
  await expect(table(page)).toHaveAttribute('data-state', 'over');
  await expect.poll(() => lives(page)).toContain('0');
  expect(await stored(page, 'hands')).toHaveLength(1);

  await button(page, 'Play again').click();
  await expect(table(page)).toHaveAttribute('data-state', 'playing');

  // A starter may go a whole duel with nothing to respond with.
  await playFrom(page, TRAPPED);
  await tapOneMove(page, await nextQuestion(page), look);
  expect([...seen]).toEqual(expect.arrayContaining(['card', 'board', 'aim', 'respond', 'pick']));
});

test('a drag shows the outcome and attacks on release; undo and a reload lose nothing @full', async ({
  page,
  context,
}) => {
  await startDuel(page);
  const foes = page.getByRole('group', { name: 'Monsters: Bolt' }).getByRole('button');
  await tapUntil(page, async () => (await attackers(page).count()) > 0 && (await foes.count()) > 0);
  const before = { moves: await movesShown(page), hand: await cardsHeld(page) };

  const session = await context.newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', on?: typeof foes) => {
    const box = await on?.first().boundingBox();
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const dragOntoFoe = async () => {
    await touch('touchStart', attackers(page));
    await touch('touchMove', foes);
    await expect(page.getByText(/^\S.*\d+ against \d+$/)).toBeVisible();
  };
  await dragOntoFoe();
  await touch('touchMove', attackers(page));
  await expect(page.getByText(/ against /)).toBeHidden();
  await touch('touchEnd');
  await expect(dock(page)).toBeHidden();
  expect(await movesShown(page)).toBe(before.moves);

  await dragOntoFoe();
  await touch('touchEnd');
  await expect(table(page)).toHaveAttribute('data-moves', String(before.moves + 1));
  await fromMenu(page, 'Undo my last choice');
  await expect(table(page)).toHaveAttribute('data-moves', String(before.moves));

  // A raw press does not wait, as a click does, for the spot that was just tapped.
  await page.locator('.tap-shield').waitFor({ state: 'detached' });
  await touch('touchStart', attackers(page));
  await expect(dialog(page)).toContainText('plain monster');
  await touch('touchEnd');
  await button(page, 'Close').click();

  const readLog = async () => {
    await button(page, /^Log:/).click();
    return dialog(page).getByRole('listitem').allTextContents();
  };
  const log = await readLog();
  expect(log.join()).toContain('You summoned');
  await page.reload();
  await expect(table(page)).toHaveAttribute('data-moves', String(before.moves));
  expect(await cardsHeld(page)).toEqual(before.hand);
  expect(await readLog()).toEqual(log);
});

test('the keyboard alone summons and attacks, a refusal says why, and moves are announced @full', async ({ page }) => {
  await startDuel(page);
  await nextQuestion(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator('[data-card]').first().focus();
  await press('ArrowRight');
  await expect(page.locator('[data-card]').nth(1)).toBeFocused();
  await press('Enter');
  await expect(button(page, 'Summon in attack')).toBeFocused();
  await press('Enter');
  await expect(page.getByTestId('spoken')).toContainText('You summoned');
  await expect(page.locator('main :focus')).toHaveCount(1);

  await page.locator('[data-card]').first().press('Enter');
  await expect(dialog(page)).toContainText('You have already laid a monster this turn.');
  await press('Escape');

  await tapUntil(page, async () => (await attackers(page).count()) > 0);
  const moves = await movesShown(page);
  await attackers(page).first().press('Enter');
  await press('Escape');
  await expect(dock(page)).toBeHidden();
  await attackers(page).first().press('Enter');
  if (await button(page, 'Attack').isDisabled()) await targets(page).first().press('Enter');
  await button(page, 'Attack').press('Enter');
  await expect(table(page)).toHaveAttribute('data-moves', String(moves + 1));
});

test('a best of three ends after two surrenders @full', async ({ page }) => {
  await page.goto('./');
  await chooseAtHome(page, 'Duel', 'Best of three');
  await button(page, 'Play Duel').click();
  for (const score of ['0 – 1', '0 – 2']) {
    await nextQuestion(page);
    await fromMenu(page, 'Surrender');
    await dialog(page).last().getByRole('button', { name: 'Surrender' }).click();
    await expect(result(page)).toContainText('You surrendered.');
    await expect(result(page)).toContainText(score);
    if (score === '0 – 2') break;
    await button(page, 'Next duel').click();
    await expect(result(page)).toBeHidden();
  }
  await expect(result(page)).toContainText('The match is over');
  await expectAccessible(page);
});

test('a deck is pasted, mended, built on, kept, shared by link and played @full', async ({ page, browser }) => {
  const summary = page.getByRole('region', { name: 'Summary' });
  await openAddress(page, './#/decks');
  await page.getByRole('radio', { name: 'Speed' }).check();
  await button(page, 'New deck').click();
  await button(page, 'Paste a list').click();
  const list = [
    '<b>Pond</b>',
    'Monsters:',
    '3x razorfin',
    'Floe Baer x3',
    '3 산호초 보초',
    '3 Marsh Jaws',
    '3 Quillback',
  ];
  await page.getByRole('textbox', { name: 'Deck list' }).fill([...list, '2 Rockslide', '3 Tailwind'].join('\n'));
  await expect(dialog(page)).toContainText('Line 4: “Floe Baer x3” names no card. The nearest is Floe Bear.');
  await button(page, 'Use it').click();
  await button(page, 'Use 20 cards').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Pond</b>');
  await expect(summary).toContainText('Rockslide: at most 1 in a deck, not 2.');
  await expect(button(page, 'Test duel')).toBeDisabled();

  await button(page, 'Remove Rockslide').click();
  await expect(summary).toContainText('A deck needs at least 20 cards; this one has 19.');
  await button(page, 'Search and filters').click();
  await page.getByRole('searchbox').fill('destroy flipped');
  await page.getByLabel('Theme').selectOption('Graveyard');
  await expect(button(page, /^Add /)).toHaveCount(1);
  await button(page, 'Add Widow Weaver').click();
  await expect(summary).toContainText('Legal');
  await expectAccessible(page);
  await expect.poll(async () => JSON.stringify(await stored(page, 'decks'))).toContain('widow-weaver');
  await page.reload();

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Deck link' }).inputValue();
  const text = await page.getByRole('textbox', { name: 'Deck list' }).inputValue();
  const friend = await browser.newPage({ locale: 'en-GB' });
  await openAddress(friend, link.slice(0, -20));
  await expect(friend.getByText('This deck link is cut short or damaged.')).toBeVisible();
  await openAddress(friend, link);
  await button(friend, 'Save a copy').click();
  await expect(friend.getByText('Speed deck · saved')).toBeVisible();
  await button(friend, 'Share').click();
  await expect(friend.getByRole('textbox', { name: 'Deck list' })).toHaveValue(text);
  await friend.close();

  await button(page, 'Close').click();
  await button(page, 'Test duel').click();
  await expect(page.locator('[data-card]').first()).toBeVisible();
  const [{ cards }] = await stored(page, 'decks');
  expect(cards).toEqual(expect.arrayContaining(await cardsHeld(page)));
});
