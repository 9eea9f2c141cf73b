import { expect, type Page } from '@playwright/test';
import { button, chooseAtHome, movesShown, table } from './app';

export type Asked = 'over' | 'act' | 'respond' | 'pick';

export const dock = (page: Page) => page.locator('[data-dock]');
export const dialog = (page: Page) => page.getByRole('dialog');
export const attackers = (page: Page) => page.locator('.zone button.attacks');
export const targets = (page: Page) => page.locator('.zone button.open');

export async function startDuel(page: Page, preset = 'Basic') {
  await page.goto('./');
  if (preset !== 'Basic') await chooseAtHome(page, 'Duel', preset);
  await button(page, 'Play Duel').click();
  await expect(table(page)).toBeVisible();
}

/** Waits until the table wants something of the player. Reads no words, so it serves every language. */
export async function nextQuestion(page: Page): Promise<Asked> {
  const asked = await page.waitForFunction(() => {
    const has = (selector: string) => document.querySelector(selector) !== null;
    if (has('[data-testid="result"]')) return 'over';
    if (has('[data-dock] .pass')) return 'respond';
    if (has('[data-dock] .choices')) return 'pick';
    return has('.near:not([inert]) .bar .btn:enabled') && 'act';
  });
  return (await asked.jsonValue()) as Asked;
}

type Look = (moment: string) => Promise<unknown>;

async function pickAndConfirm(page: Page, look: Look) {
  const confirm = dock(page).locator('.btn.go');
  while (await confirm.isDisabled()) await dock(page).locator('[aria-pressed="false"]').first().click();
  await look((await dock(page).locator('.pass').count()) > 0 ? 'respond' : 'pick');
  await confirm.click();
}

async function act(page: Page, look: Look) {
  const playable = page.locator('.hand [data-card]:not(.idle)');
  if ((await playable.count()) > 0) {
    await playable.first().click();
    await look('card');
    await dialog(page).locator('.btn.go').click();
  } else if ((await attackers(page).count()) > 0) {
    await attackers(page).first().click();
    if (await dock(page).locator('.btn.go').isDisabled()) await targets(page).first().click();
    await look((await targets(page).count()) > 0 ? 'aim' : 'direct');
    await dock(page).locator('.btn.go').click();
  } else {
    await look('board');
    await page.locator('.near .bar .btn').click();
  }
}

function madeOrPicking(moves: number) {
  if (Number(document.querySelector<HTMLElement>('[data-testid="table"]')?.dataset.moves) > moves) return 'made';
  return document.querySelector('[data-dock]:has(.choices) .foot .btn + .btn') !== null && 'picking';
}

/** Tributes, a cost and a target are picked before anything is played. False once more than `moves` have been. */
export async function isStillPicking(page: Page, moves: number) {
  return (await (await page.waitForFunction(madeOrPicking, moves)).jsonValue()) === 'picking';
}

/** Makes one move by tapping: plays what it can, attacks with all, and answers every question. */
export async function tapOneMove(page: Page, asked: Asked, look: Look = async () => {}) {
  const before = await movesShown(page);
  await (asked === 'act' ? act(page, look) : pickAndConfirm(page, look));
  while (await isStillPicking(page, before)) await pickAndConfirm(page, look);
}

/** Plays by tapping until the duel is over, or `stop` says so. */
export async function tapUntil(page: Page, stop: (asked: Asked) => Promise<boolean> | boolean, look?: Look) {
  for (let asked = await nextQuestion(page); ; asked = await nextQuestion(page)) {
    if ((await stop(asked)) || asked === 'over') return asked;
    await tapOneMove(page, asked, look);
  }
}
