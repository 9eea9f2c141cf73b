import { expect, type Page } from '@playwright/test';
import { button, openAddress, stored, table } from './support/app';
import { giveUpRun, offer, offered, pickFirst, surrender } from './support/draft';
import { dialog } from './support/duel';
import { members, test } from './support/room';

const standing = (page: Page) => page.getByTestId('standing');
const toDraft = (page: Page) => openAddress(page, './#/duel/draft');
type Hand = { record: { decks: string[][]; extra?: string[][] } };

test('a run keeps its offers over a reload, and counts each loss once, however the duel ends', async ({ club }) => {
  const page = await club.phone();
  await toDraft(page);
  await button(page, 'Start a draft').click();
  await pickFirst(page, 3);
  await offer(page).first().dblclick();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName('5 of 25');
  const before = await offered(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect.poll(() => offered(tab)).toEqual(before);
  await page.bringToFront();
  await page.reload();
  expect(await offered(page)).toEqual(before);
  await pickFirst(page);
  await button(page, 'Suggest 20').click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(/^20\s*cards\s*Legal/);

  await button(page, 'Play duel 1').click();
  await expect(table(page)).toBeVisible();
  await button(tab, 'Resume duel 1').click();
  await expect(button(page, 'Play here')).toBeVisible();
  await surrender(tab);
  await expect(standing(tab)).toContainText('Lost 1 of 3');
  await tab.reload();
  await expect(standing(tab)).toContainText('Lost 1 of 3');
  await button(tab, 'Next duel').click();
  await expect(table(tab)).toHaveAttribute('data-state', 'playing');
  await tab.close();

  await openAddress(page, './');
  await button(page, 'Discard match').click();
  await dialog(page).locator('.btn.go').click();
  await expect(page.getByTestId('unfinished')).toHaveCount(0);
  await toDraft(page);
  await expect(standing(page)).toContainText('Lost 2 of 3');
  await button(page, 'Play duel 3').click();
  await button(page, 'Menu').click();
  await button(page, 'End match').click();
  await dialog(page).locator('.btn.go').click();
  await button(page, 'Play again').click();
  await expect(page.getByRole('heading', { name: 'The run is over' })).toBeVisible();

  await button(page, 'Start a draft').click();
  await giveUpRun(page);
});

test('a run belongs to its profile', async ({ club }) => {
  const page = await club.phone();
  await toDraft(page);
  await button(page, 'Start a draft').click();
  await pickFirst(page, 2);
  await page.evaluate(() => (location.hash = '#/settings'));
  await button(page, /^Add a profile/).click();
  await expect.poll(() => stored(page, 'profiles')).toHaveLength(2);
  await page.evaluate(() => (location.hash = '#/duel/draft'));
  await expect(button(page, 'Start a draft')).toBeVisible();
  expect(JSON.stringify(await stored(page, 'profiles')).match(/"picks":\["[\w-]+","[\w-]+"\]/g)).toHaveLength(1);
});

test('two in a room draft, one reloading on the way, and duel with what they picked', async ({ club }) => {
  const { pages } = await club.gather(2, {}, ['Jun', 'Mina']);
  const [jun, mina] = pages;
  await members(mina).filter({ hasText: 'Jun' }).click();
  await button(mina, 'Challenge to a duel').click();
  await mina.getByRole('radio', { name: 'Draft' }).check();
  await button(mina, 'Challenge').click();
  await expect(dialog(jun)).toContainText('Draft · Speed');
  await button(jun, 'Accept').click();

  await pickFirst(jun, 4);
  await expect(mina.getByText('Jun is still picking (4 so far)')).toBeVisible();
  const before = await offered(jun);
  await jun.reload();
  expect(await offered(jun)).toEqual(before);
  await pickFirst(mina);
  await button(mina, 'Suggest 20').click();
  await button(mina, 'Ready to duel').click();
  await expect(jun.getByText('Mina is ready')).toBeVisible();
  await pickFirst(jun);
  await button(jun, 'Ready to duel').click();

  for (const page of pages) await expect(page.locator('.hand [data-card]').first()).toBeVisible();
  await surrender(jun);
  for (const page of pages) await expect(page.getByText('Deal verified')).toBeVisible();
  const [{ record }] = (await stored(jun, 'hands')) as Hand[];
  expect(record.decks[0]).toHaveLength(20);
  expect(record.decks[1].length).toBeGreaterThan(20);

  await button(jun, 'Play again').click();
  await button(mina, 'Accept').click();
  for (const page of pages) await expect(offer(page)).toHaveCount(3);
});
