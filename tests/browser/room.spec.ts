import { expect } from '@playwright/test';
import { button, cardsHeld, table } from './support/app';
import { createRoom, members, setUp, startMatch, tapUntil, test, typeCode } from './support/room';

test('five people play a whole match by tapping, on plain HTTP, and play again', async ({ club }) => {
  const { pages } = await club.gather(5, { hostname: 'game.test' });
  expect(await pages[0].evaluate(() => isSecureContext)).toBe(false);
  await startMatch(pages);
  const hands = await Promise.all(pages.map(cardsHeld));
  expect(new Set(hands.flat()).size).toBe(50);

  await tapUntil(pages);
  for (const page of pages) {
    await expect(table(page)).toHaveAttribute('data-state', 'over');
    await expect(page.getByText('Deal verified')).toBeVisible();
  }

  await button(pages[3], 'Play again').click();
  for (const page of pages) await expect(page.locator('[data-card]')).toHaveCount(10);
});

test('a friend comes by the invite link and chats, and the opener locks the room and removes them @full', async ({
  club,
}) => {
  const sockets: string[] = [];
  const opener = await club.phone();
  opener.on('websocket', (socket) => sockets.push(new URL(socket.url()).host));
  await expect(button(opener, 'Create room')).toBeVisible();
  const requested = await opener.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect([sockets, requested.filter((name) => name.includes('network.json'))]).toEqual([[], []]);

  const code = await createRoom(opener);
  expect(code).toMatch(/^\d{4} \d{4}$/);
  await button(opener, 'Share').click();
  const link = await opener.getByLabel('Invite link').inputValue();
  await button(opener, 'Close').click();
  const friend = await club.phone();
  await friend.goto(link);
  await expect(members(friend)).toHaveCount(2);
  expect(new Set(sockets)).toEqual(new Set([`127.0.0.1:${club.port}`]));

  await button(friend, 'Chat').click();
  const field = friend.getByLabel('Message');
  await field.fill('<img src=x> ');
  const ime = await friend.context().newCDPSession(friend);
  await ime.send('Input.imeSetComposition', { text: '안녕', selectionStart: 2, selectionEnd: 2 });
  await friend.keyboard.press('Enter');
  await expect(field).toHaveValue('<img src=x> 안녕');
  await ime.send('Input.insertText', { text: '안녕' });
  await friend.keyboard.press('Enter');
  await button(opener, 'Chat').click();
  await expect(opener.getByRole('log').getByText('<img src=x> 안녕', { exact: true })).toHaveCount(1);
  await button(opener, 'Close').click();

  await setUp(opener, 'Lock the room');
  await members(opener).nth(1).click();
  await button(opener, 'Remove from room').click();
  await button(opener, 'Remove from room').click();
  await expect(friend.getByText('You were removed from this room')).toBeVisible();

  const stranger = await club.phone();
  await typeCode(stranger, '123');
  await expect(stranger.getByText('A room code has eight digits, and this has 3.')).toBeVisible();
  await typeCode(stranger, code === '0000 0000' ? '11111111' : '００００-００００');
  await expect(stranger.getByText('No room has this code')).toBeVisible();
  await typeCode(stranger, `Come and play! ${link}`);
  await expect(stranger.getByText('The room is locked')).toBeVisible();
  await setUp(opener, 'Lock the room');
  await button(stranger, 'Try again').click();
  await expect(members(stranger)).toHaveCount(2);
});
