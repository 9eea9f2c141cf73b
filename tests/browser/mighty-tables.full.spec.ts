import { expect, type Page } from '@playwright/test';
import { EVERY_CARD, RED_JOKER, countPoints } from '../../src/lib/games/mighty/cards';
import { PASS, numberOf } from '../../src/lib/games/mighty/moves';
import { writeCard } from '../../src/lib/games/mighty/notation';
import { holds, type State } from '../../src/lib/games/mighty/state';
import { SURE_HAND } from '../support/sure-hand';
import { button, cardsHeld, quickenTimers, stored, table, test } from './support/app';
import { CARD_CORNER, answer, autoplayToResult, nextTurn, playUntil } from './support/mighty';
import { isMidHand, positionWhere, sitAt, standardAt, watchPosition } from './support/mighty-positions';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ context }) => quickenTimers(context));

const isIn = (phase: State['phase']) => (state: State) => state.phase === phase;
const result = (page: Page) => page.getByTestId('result');
const spoken = (page: Page) => page.getByTestId('spoken');

for (const [name, rules] of Object.entries({
  'two seats': standardAt(2),
  'three seats': standardAt(3),
  'four seats': standardAt(4),
  'six seats': standardAt(6),
  'seven seats': standardAt(7),
  'two jokers': { preset: 'gshs' },
})) {
  test(`a player taps through a hand with ${name}, and is told first how it went`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const position = positionWhere(rules, ({ phase }) => phase === 'draft' || phase === 'auction');
    await sitAt(page, position);
    await playUntil(page, 'result', true);
    await expect.poll(() => stored(page, 'hands')).toHaveLength(1);
    const [{ scores, ownSeats }] = (await stored(page, 'hands')) as { scores: number[]; ownSeats: number[] }[];
    const score = scores[ownSeats[0]];
    await expect(result(page).getByRole('heading', { level: 1 })).toHaveText(
      score === 0 ? /^You / : score > 0 ? `You won +${score}` : `You lost −${-score}`,
    );
  });
}

test('the draft gives the card chosen, and says which the hidden one was', async ({ page }) => {
  const position = positionWhere(standardAt(2), isIn('draft'));
  const { order } = position.state.deal;
  await sitAt(page, position);
  await page.locator('[data-take=open]').click();
  await expect.poll(() => cardsHeld(page)).toEqual([writeCard(order[0])]);
  await nextTurn(page);
  await button(page, 'Hidden card').click();
  await expect(page.locator(`[data-card=${writeCard(order[5])}]`)).toHaveAccessibleName(/New$/);
  await expect(spoken(page)).toContainText(/You: took the hidden card\. New: /);
});

test('a miss is named again, and the pool’s cards are marked', async ({ page }) => {
  const position = positionWhere(standardAt(6), isIn('kill'));
  await sitAt(page, position);
  await button(page, 'Any card').click();
  await page
    .getByRole('button', { name: /, A miss$/ })
    .first()
    .click();
  await button(page, /^Kill /).click();
  await expect(spoken(page)).toContainText('A miss');
  await playUntil(page, 'exchange');
  await expect(page.getByRole('button', { name: /, Pool$/ })).toHaveCount(2);
  await expect(page.getByTestId('seat')).toHaveCount(5);
  await expect(page.getByTestId('bench')).toHaveAccessibleName(/^Out: \w+$/);
});

test('a dead player is told why, holds no card, and watches to the end', async ({ page }) => {
  const position = positionWhere(standardAt(7), isIn('discard'));
  await sitAt(page, position, position.state.kills.at(-1)!.dead!);
  await expect(page.getByTestId('out-of-hand')).toContainText(/You watch this hand\s*The declarer named/);
  await expect(page.locator('[data-card], [data-testid=actions]')).toHaveCount(0);
  await expect(result(page).getByRole('heading', { level: 1 })).toHaveText('You sat out', { timeout: 60_000 });
});

test('opponents’ hands shrink, and a pile shows the points won', async ({ page }) => {
  const position = positionWhere(standardAt(5), isMidHand);
  await sitAt(page, position);
  await expect(page.getByRole('img', { name: '4 cards' })).toHaveCount(4);
  await page.getByTestId('pile').first().click();
  const played = position.state.plays.slice(0, 25).filter((move) => EVERY_CARD.includes(move));
  await expect(page.getByTestId('captured').locator('.card')).toHaveCount(countPoints(played));
});

test('hidden points show nowhere until the hand is over', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await sitAt(page, positionWhere({ preset: 'sinchon' }, isMidHand));
  await expect(page.getByTestId('points')).toContainText('Points are hidden');
  await answer(page, 'card');
  await playUntil(page, 'card');
  await expect(page.getByTestId('tricks').getByRole('listitem')).toHaveCount(1);
  await expect(page.getByTestId('pile')).toHaveCount(0);
  await expect(table(page)).not.toContainText(/\d points?\b|\+\d/);
  await autoplayToResult(page);
  await expect(page.getByTestId('points')).toContainText(/defence \d/i);
});

test('the red joker leads a red suit', async ({ page }) => {
  const leadsRed = (state: State) =>
    state.phase === 'tricks' && state.trick === 2 && state.place === 0 && holds(state, state.toMove, RED_JOKER);
  await sitAt(page, positionWhere({ preset: 'gshs' }, leadsRed));
  await nextTurn(page);
  await button(page, 'Red joker').click(CARD_CORNER);
  await button(page, 'Red joker').click(CARD_CORNER);
  await expect(page.locator('.ways button')).toHaveCount(2);
  await button(page, 'hearts').click();
  await expect(spoken(page)).toContainText('You: Red joker, hearts.');
});

test('bids go up to 25, and a pass that is not final is not the last word', async ({ page }) => {
  const rules = standardAt(5, { topBid: 25, passIsFinal: false });
  const asksAgain = ({ phase, calls, bid }: State) =>
    phase === 'auction' && calls.length === 5 && calls[0].move === PASS && numberOf(bid) === 13;
  await sitAt(page, positionWhere(rules, asksAgain));
  await button(page, 'Higher bids').click();
  await button(page, 'Higher bids').click();
  await button(page, '25').click();
  await expect(button(page, /^Bid .*25$/)).toBeEnabled();
});

test('a friend is called by seat, and a barred card is not offered', async ({ page }) => {
  await sitAt(page, positionWhere(standardAt(4, { friendBySeat: true }), isIn('friend')));
  await expect(button(page, /^Joker/).and(page.locator('[data-call]'))).toHaveCount(0);
  await button(page, /^Any card/).click();
  await expect(page.getByRole('dialog').locator('.opt')).toHaveCount(43);
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Joker/ })).toBeDisabled();
  await button(page, 'Close').click();
  await button(page, /^A player/).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Gizmo/ })
    .click();
  await button(page, 'Call Gizmo').click();
  await expect(page.getByTestId('facts')).toContainText('Gizmo');
});

test('a claim ends the hand, and a reload keeps the match’s last result with its review', async ({ page }) => {
  await sitAt(page, { record: SURE_HAND });
  await button(page, /^Claim/).dblclick();
  await expect(result(page)).toContainText(/You won\s*\+\d+.*Run!.*You claimed the last 10 tricks/s);
  await expect.poll(() => stored(page, 'matches')).toEqual([]);
  expect(await stored(page, 'hands')).toMatchObject([{ record: { moves: { length: SURE_HAND.moves.length + 50 } } }]);

  const heading = await result(page).getByRole('heading', { level: 1 }).innerText();
  await page.reload();
  await expect(result(page).getByRole('heading', { level: 1 })).toHaveText(heading, { useInnerText: true });
  await expect(table(page)).toHaveAttribute('data-state', 'over');
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog', { name: 'Review' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Play again').click();
  await expect(page.locator('[data-card]')).toHaveCount(10);
});

test('the Mighty has its moment', async ({ page }) => {
  await sitAt(page, { record: SURE_HAND });
  await nextTurn(page);
  await page.locator('[data-card=SA]').click(CARD_CORNER);
  await page.locator('[data-card=SA]').click(CARD_CORNER);
  await expect(page.getByTestId('moment')).toContainText('Mighty!');
  await expect(page.getByTestId('moment')).toHaveCount(0);
});

test('the sorting, the felt and the card back are the player’s, and are kept', async ({ page }) => {
  await sitAt(page, { record: SURE_HAND });
  await expect.poll(async () => (await cardsHeld(page)).join(' ')).toBe('SA DA JK HA HK HQ HJ HT H9 H8');
  const styleOf = (part: string, name: string) =>
    page
      .locator(part)
      .first()
      .evaluate((element, property) => getComputedStyle(element).getPropertyValue(property), name);
  const looks = () => Promise.all([styleOf('.felt', 'background-image'), styleOf('.held', 'fill')]);
  const before = await looks();
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  for (const [group, choice] of [
    ['Trumps in your hand', 'First'],
    ['High cards in each suit', 'Last'],
    ['Felt', 'Wine'],
    ['Card back', 'Blue'],
  ])
    await page.getByRole('group', { name: group }).getByRole('radio', { name: choice }).check();
  await expect.poll(() => stored(page, 'profiles')).toMatchObject([{ settings: { felt: 'wine', cardBack: 'blue' } }]);
  await page.reload();
  await expect.poll(async () => (await cardsHeld(page)).join(' ')).toBe('H8 H9 HT HJ HQ HK HA JK SA DA');
  expect((await looks()).filter((look) => before.includes(look))).toEqual([]);
});

test('a replay says "you" of nobody else', async ({ page }) => {
  const position = positionWhere(standardAt(5), isIn('over'));
  await watchPosition(page, position, position.state.declarer);
  await result(page).waitFor();
  for (let step = 0; step <= position.record.moves.length; step++) {
    expect(await table(page).ariaSnapshot()).not.toMatch(/\byour?\b/i);
    await page.keyboard.press('ArrowLeft');
  }
});
