import type { Page } from '@playwright/test';
import { button, openAddress } from './app';

/** An option of the editor, with its group unfolded. */
export async function findOption(page: Page, name: string) {
  const option = page.locator(`[data-option=${name}]`);
  await option.waitFor({ state: 'attached' });
  if (await option.isHidden()) await page.locator('details', { has: option }).locator('summary').click();
  return option;
}

/** Opens the editor on a preset, from a cold start, and types the name. */
export async function startRules(page: Page, game: string, preset: string, name: string) {
  await openAddress(page, `./#/house/${game}`);
  await button(page, new RegExp(`^Start from ${preset}`)).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
}

/** Saves Standard with bids from 15 and a named friend, which is then the choice at home. */
export async function saveFriday(page: Page) {
  await startRules(page, 'mighty', 'Standard', 'Friday <b>');
  await (await findOption(page, 'lowestBid')).getByRole('radio', { name: '15' }).check();
  await (await findOption(page, 'friendBySeat')).getByRole('switch').click();
  await button(page, 'Save').click();
}

/** Saves Classic with little life and small decks, which no starter fits. */
export async function saveBlitz(page: Page) {
  await startRules(page, 'duel', 'Classic', 'Blitz');
  await page.getByRole('textbox', { name: 'Starting life' }).fill('２,５００');
  await page.getByRole('combobox', { name: 'Smallest deck' }).selectOption({ label: '12' });
  await page.getByRole('combobox', { name: 'Largest deck' }).selectOption({ label: '15' });
  await button(page, 'Save').click();
}
