import { expect, type Page } from '@playwright/test';
import { button, chooseAtHome, movesShown, table } from './app';

export type Turn = 'draft' | 'throwIn' | 'bid' | 'kill' | 'exchange' | 'friend' | 'card' | 'result';

export async function startMighty(page: Page, length = '1 hand') {
  await chooseAtHome(page, 'Mighty', length);
  await button(page, 'Play Mighty').click();
  await expect(table(page)).toBeVisible();
}

/** What the table asks of this player now, if anything. */
function askedNow(): Turn | null {
  if (document.querySelector('[data-testid=result]')) return 'result';
  if (document.querySelector('[data-playable=true]')) return 'card';
  const panel = document.querySelector<HTMLElement>('[data-testid=actions]');
  const isAsked = document.querySelector('[data-testid=prompt] .urgent');
  return panel && isAsked ? (panel.dataset.panel as Turn) : null;
}

const hasMovedOn = (moves: number) =>
  document.querySelector<HTMLElement>('[data-testid=table]')?.dataset.moves !== String(moves) ||
  document.querySelector('[data-playable=true], [data-testid=prompt] .urgent') === null;

export const turnNow = (page: Page) => page.evaluate(askedNow);

export async function nextTurn(page: Page) {
  return (await (await page.waitForFunction(askedNow, null, { timeout: 60_000 })).jsonValue()) as Turn;
}

/** The strip of a card that its neighbours leave uncovered. */
export const CARD_CORNER = { position: { x: 18, y: 22 } };

/** Answers by tapping, as a player would. An `eager` player bids until declarer; any other passes where that is allowed. */
export async function tapAnswer(page: Page, turn: Turn, eager = false) {
  const actions = page.getByTestId('actions');
  const [first, main] = [actions.locator('.btn').first(), actions.locator('.btn.go')];
  if (turn === 'throwIn') await first.click();
  if (turn === 'bid') await ((await main.isEnabled()) && (eager || (await first.isDisabled())) ? main : first).click();
  if (turn === 'exchange') {
    for (let index = 0; await main.isDisabled(); index++) {
      await page.locator('[data-card]').nth(index).click(CARD_CORNER);
    }
  }
  if (['draft', 'kill', 'exchange', 'friend'].includes(turn)) await main.click();
  if (turn === 'card') {
    const card = page.locator(
      `[data-card="${await page.locator('[data-playable=true]').first().getAttribute('data-card')}"]`,
    );
    await card.click(CARD_CORNER);
    await card.click(CARD_CORNER);
    const ways = page.locator('.ways button');
    if ((await ways.count()) > 0) await ways.first().click();
  }
}

/** Answers, and waits for the table to move on. */
export async function answer(page: Page, turn: Turn, eager = false) {
  const before = await movesShown(page);
  await tapAnswer(page, turn, eager);
  // Keeping a hand is no public move.
  if (turn === 'throwIn') await expect(page.locator('[data-panel=throwIn]')).toBeHidden();
  else if (turn !== 'result') await page.waitForFunction(hasMovedOn, before);
}

/** Plays by tapping until the table asks for `until`. */
export async function playUntil(page: Page, until: Turn, eager = false) {
  for (let turn = await nextTurn(page); turn !== until; turn = await nextTurn(page)) {
    if (turn === 'result') throw new Error(`The hand ended before the player was asked for: ${until}`);
    await answer(page, turn, eager);
  }
}

export async function autoplayToResult(page: Page) {
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(page.getByTestId('result')).toBeVisible({ timeout: 90_000 });
}
