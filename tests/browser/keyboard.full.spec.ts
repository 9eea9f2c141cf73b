import { expect, type Page } from '@playwright/test';
import { button, chosenLine, movesShown, quickenTimers, seedRandomness, stored, table, test } from './support/app';
import { attackers, dialog, dock, isStillPicking, nextQuestion, targets } from './support/duel';
import { activate, expectFocus, listen, press, tabTo } from './support/keys';
import { nextTurn, type Turn } from './support/mighty';

const SUITS = { S: 'spades', D: 'diamonds', H: 'hearts', C: 'clubs' };
const focused = (page: Page) => page.locator(':focus');

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(async ({ context }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
});

async function recordedMoves(page: Page) {
  await expect.poll(() => stored(page, 'hands')).toHaveLength(1);
  const [{ record }] = await stored(page, 'hands');
  return (record as { moves: string[] }).moves;
}

async function answerByKeys(page: Page, turn: Turn, eager: boolean) {
  const actions = page.getByTestId('actions');
  const [first, main] = [actions.locator('.btn').first(), actions.locator('.btn.go')];
  if (turn === 'throwIn') await activate(page, first);
  if (turn === 'bid')
    await activate(page, (await main.isEnabled()) && (eager || (await first.isDisabled())) ? main : first);
  if (turn === 'exchange') {
    await expect(focused(page)).toHaveAttribute('data-card');
    await press(page, 'Space', 'ArrowLeft', 'Space', 'ArrowLeft', 'Space');
  }
  if (turn === 'friend') {
    await activate(page, button(page, /^Any card/));
    await press(page, 'Escape');
    await expect(button(page, /^Any card/)).toBeFocused();
  }
  if (turn === 'exchange' || turn === 'friend') await activate(page, main);
  if (turn === 'card') {
    await expect(focused(page)).toHaveAttribute('data-playable', 'true');
    await press(page, 'Enter', 'Enter');
    if (await page.locator('.ways').isVisible()) await press(page, 'Enter');
  }
}

for (const role of ['declarer', 'defender']) {
  test(`a ${role} plays a hand of Mighty by keys alone, and hears every card`, async ({ page }) => {
    const heard = await listen(page);
    await page.goto('./');
    await activate(page, button(page, 'Play Mighty'));
    const asked: Turn[] = [];
    for (let turn = await nextTurn(page); turn !== 'result'; turn = await nextTurn(page)) {
      asked.push(turn);
      await expectFocus(page);
      await expect.poll(() => heard.at(-1)).toContain('Your turn.');
      const [lines, moves] = [heard.length, await movesShown(page)];
      await answerByKeys(page, turn, role === 'declarer');
      if (turn === 'throwIn') await expect(page.locator('[data-panel=throwIn]')).toBeHidden();
      else await expect.poll(() => heard.slice(lines).join(' ')).toContain('You: ');
      if (turn !== 'throwIn') await expect(table(page)).not.toHaveAttribute('data-moves', String(moves));
    }
    expect(asked.includes('friend')).toBe(role === 'declarer');
    expect(heard.some((line) => /Kitty: .+, .+, /.test(line))).toBe(role === 'declarer');
    expect(heard[0]).toMatch(/^Your hand: ([^,]+, ){9}/);
    await expect(page.getByRole('heading', { name: /^You (won|lost)/ })).toBeFocused();

    const played = (await recordedMoves(page)).slice(-50).map(([suit, rank]) => {
      return suit === 'J' ? 'Joker' : `${rank === 'T' ? 10 : rank} of ${SUITS[suit as 'S']}`;
    });
    const said = heard.flatMap((line) => /^\w+: (Joker|\w+ of \w+)/.exec(line)?.[1] ?? []);
    expect(said).toEqual(played);

    await activate(page, button(page, 'Next hand'));
    await expect(page.getByTestId('result')).toBeHidden();
    await nextTurn(page);
    await expect(focused(page)).toHaveAttribute('data-asks');
    await activate(page, button(page, 'Menu'));
    await activate(page, button(page, 'Score sheet'));
    await press(page, 'Escape');
    await expect(button(page, 'Menu')).toBeFocused();
    await press(page, 'Enter');
    await activate(page, button(page, /^Leave/));
    await expect(page.getByRole('heading', { name: 'Pocket Table' })).toBeFocused();
  });
}

async function pickByKeys(page: Page) {
  const confirm = dock(page).locator('.btn.go');
  while (await confirm.isDisabled()) await activate(page, dock(page).locator('[aria-pressed="false"]').first());
  await activate(page, confirm);
}

async function actByKeys(page: Page) {
  const playable = page.locator('.hand [data-card]:not(.idle)');
  if ((await playable.count()) > 0) {
    await activate(page, playable.first());
    await expect(dialog(page).locator('.btn.go')).toBeFocused();
    await press(page, 'Enter');
  } else if ((await attackers(page).count()) > 0) {
    await activate(page, attackers(page).first());
    if (await button(page, 'Attack').isDisabled()) await activate(page, targets(page).first());
    await activate(page, button(page, 'Attack'));
  } else await activate(page, button(page, 'End turn'));
}

test('a duel with spells and traps is played by keys alone, and every attack is heard', async ({ page }) => {
  const heard = await listen(page);
  await page.goto('./');
  await activate(page, chosenLine(page, 'Duel'));
  await tabTo(page, page.getByRole('radio', { name: /^Basic/ }));
  await press(page, 'ArrowRight', 'ArrowRight', 'Escape');
  await activate(page, button(page, 'Play Duel'));
  for (let asked = await nextQuestion(page); asked !== 'over'; asked = await nextQuestion(page)) {
    await expectFocus(page);
    const [lines, moves] = [heard.length, await movesShown(page)];
    await (asked === 'act' ? actByKeys(page) : pickByKeys(page));
    while (await isStillPicking(page, moves)) {
      await expectFocus(page);
      await pickByKeys(page);
    }
    await expect(table(page)).not.toHaveAttribute('data-moves', String(moves));
    await expect.poll(() => heard.length).toBeGreaterThan(lines);
  }
  await expect(page.getByTestId('result')).toBeFocused();
  const attacks = (await recordedMoves(page)).filter((move) => move.startsWith('attack'));
  expect(attacks.length).toBeGreaterThan(1);
  expect(heard.join(' ').match(/ attack(s|ed) /g)).toHaveLength(attacks.length);
  expect(heard.at(-1)).toMatch(/: 0 life\./);
});

test('on a phone zoomed to 200%, the table scrolls to the card that has the focus', async ({ page }) => {
  await page.setViewportSize({ width: 180, height: 370 });
  await page.goto('./');
  await activate(page, button(page, 'Play Mighty'));
  await nextTurn(page);
  expect(await table(page).boundingBox()).toMatchObject({ width: 320, height: 568 });
  for (const target of [page.locator('[data-card]').last(), button(page, 'Menu')]) {
    await tabTo(page, target);
    await expect(target).toBeInViewport();
  }
});

test('the focus follows a page, a deleted row and a button that goes away', async ({ page }) => {
  await page.goto('./');
  await activate(page, chosenLine(page, 'Mighty'));
  await activate(page, page.getByRole('link', { name: 'House rules' }));
  await expect(page.getByRole('heading', { name: 'House rules', level: 1 })).toBeFocused();
  await expect(page).toHaveTitle('House rules · Pocket Table');
  await activate(page, button(page, /^Start from Standard/));
  await activate(page, page.locator('summary', { hasText: 'Bidding' }));
  await activate(page, page.getByRole('switch', { name: 'No-trump may be bid' }));
  await activate(page, button(page, /^Set “Double/));
  await expect(page.getByRole('switch', { name: 'No-trump may be bid' })).toBeFocused();
  await activate(page, button(page, 'Save'));
  await expect(button(page, /^Start from Standard/)).toBeFocused();
  await activate(page, button(page, /^Edit, share or delete/));
  await activate(page, button(page, 'Delete rules'));
  await activate(page, button(page, 'Delete rules'));
  await expect(page.getByTestId('house-rules')).toBeHidden();
  await activate(page, page.getByRole('link', { name: 'Back' }));
  await expect(page.getByRole('heading', { name: 'Pocket Table' })).toBeFocused();
});
