import { expect } from '@playwright/test';
import { button, chosenLine, openAddress, stored, table, test } from './support/app';
import { findOption, startRules } from './support/house';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test('a contradiction is refused with its reason, and the mended rules are played from home', async ({ page }) => {
  await startRules(page, 'mighty', 'Standard', 'Friday');
  await (await findOption(page, 'noTrump')).getByRole('switch').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('No-trump scores double, but it may not be bid.');
  expect(await stored(page, 'rules')).toEqual([]);
  await button(page, 'Set “Double for no-trump” to No').click();
  await button(page, 'Save').click();
  await expect(page.getByTestId('house-rules')).toContainText('Standard with 2 changes');
  await expect.poll(async () => JSON.stringify(await stored(page, 'profiles'))).toContain('Friday');

  await openAddress(page, './');
  await expect(chosenLine(page, 'Mighty')).toContainText('Friday');
  await button(page, 'Play Mighty').click();
  await expect(table(page)).toBeVisible();
  await expect
    .poll(() => stored(page, 'matches'))
    .toMatchObject([{ data: { setup: { options: { lowestBid: 13, noTrump: false, doubleNoTrump: false } } } }]);
});
