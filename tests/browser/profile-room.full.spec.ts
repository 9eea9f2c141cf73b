import { expect } from '@playwright/test';
import { button, cardsHeld, table } from './support/app';
import { follow } from './support/links';
import { members, startMatch, test } from './support/room';

test('a new profile is a stranger to the first one’s seat and rooms, and the first comes back to them', async ({
  club,
}) => {
  const { pages } = await club.gather(3, {}, ['Ann', 'Bo', 'Cy']);
  const [ann, bo] = pages;
  await startMatch(pages);
  await expect.poll(() => cardsHeld(bo)).toHaveLength(10);
  const [cards, address] = [await cardsHeld(bo), new URL(bo.url()).hash];

  await follow(bo, '#/settings');
  await button(bo, /Add a profile/).click();
  await expect(bo.getByLabel('Your name')).toBeFocused();
  await bo.getByLabel('Your name').fill('Kid');
  await follow(bo, '#/room');
  await expect(members(bo)).toHaveCount(1);
  await expect(bo.getByText('Reopen an earlier room')).toBeHidden();

  await follow(bo, address);
  await button(ann, 'Accept').click();
  await expect(members(bo).filter({ hasText: 'Kid' }).or(table(bo))).toBeVisible();
  await expect(table(ann)).toContainText('Bo');
  await expect(bo.locator('[data-card]')).toHaveCount(0);

  await follow(bo, '#/settings');
  await button(bo, 'Switch to Bo').click();
  await expect(bo.getByLabel('Your name')).toHaveValue('Bo');
  await follow(bo, address);
  await expect.poll(() => cardsHeld(bo)).toEqual(cards);
});
