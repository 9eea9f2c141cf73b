import { expect, type Page } from '@playwright/test';
import { button } from './app';
import { dialog } from './duel';

export const offer = (page: Page) => page.getByTestId('offer').getByRole('button');
export const offered = async (page: Page) => {
  await offer(page).first().waitFor();
  return offer(page).evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')));
};

/** Takes the first card of so many offers, or of all that are left. By key, which no double-tap guard holds up. */
export async function pickFirst(page: Page, count = Infinity) {
  await offer(page).first().waitFor();
  for (let made = 0; made < count && (await offer(page).count()) > 0; made++) await offer(page).first().press('Enter');
}

export async function surrender(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Surrender').click();
  await page.getByRole('dialog', { name: 'Surrender' }).locator('.btn.go').click();
  await expect(page.getByTestId('result')).toBeVisible();
}

export async function giveUpRun(page: Page) {
  await button(page, 'End this run').click();
  await dialog(page).locator('.btn.go').click();
  await button(page, 'Start a draft').waitFor();
}
