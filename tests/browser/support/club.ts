import { expect, type Page } from '@playwright/test';
import { button } from './app';

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
export const sheet = (page: Page) => page.getByRole('dialog').last();
export const totals = (page: Page) => page.getByRole('table', { name: 'Score sheet' }).first().getByTestId('total');
export const standings = (page: Page) => page.getByTestId('standing');

export async function seat(page: Page, names: string) {
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(names);
  await page.keyboard.press('Enter');
}

export async function chooseRules(page: Page, name: string) {
  await button(page, /^Rules/).click();
  await sheet(page).getByRole('radio', { name }).check();
  await button(page, 'Done').click();
}

/** From the page that asks who is here. */
export async function startPad(page: Page, names: string, rules = 'Standard') {
  await seat(page, names);
  await chooseRules(page, rules);
  await button(page, 'Start').click();
  await page.getByTestId('turn').waitFor();
}

export async function tapAnswers(page: Page, ...taps: (string | number)[]) {
  for (const tap of taps)
    await sheet(page)
      .getByRole('group')
      .getByRole('button', { name: String(tap), exact: true })
      .click();
}

export async function addHand(page: Page, ...taps: (string | number)[]) {
  await button(page, 'Add a hand').click();
  await tapAnswers(page, ...taps, 'Save');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function newClub(page: Page, name: string) {
  await link(page, 'Clubs').click();
  await button(page, 'New club').click();
  await page.getByRole('textbox', { name: 'Club name' }).fill(name);
  await button(page, 'Make the club').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

/** From a club's page. */
export async function invitationOf(page: Page) {
  await button(page, 'Invite').click();
  const address = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await button(page, 'Close').click();
  return address;
}

export const asFile = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});
