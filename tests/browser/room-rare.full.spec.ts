import { type BrowserContext, expect } from '@playwright/test';
import { PROTOCOL_VERSION } from '../../src/lib/net/link/greeting';
import { expectAccessible } from './support/access';
import { button, cardsHeld, openAddress, table } from './support/app';
import { createRoom, joinRoom, members, startMatch, switchOnAutoplay, test, typeCode } from './support/room';

/** Stands for a phone that runs other code: it rewrites what the page sends. */
const rewriting = (pattern: string, replacement: string) => (context: BrowserContext) =>
  context.addInitScript(
    ([source, instead]) => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (this: RTCDataChannel, text: unknown) {
        send.call(this, String(text).replace(new RegExp(source), instead) as never);
      };
    },
    [pattern, replacement],
  );

test('a false reveal is flagged, and the address of a finished match shows its last result', async ({ club }) => {
  const host = await club.phone({ prepare: rewriting('"secret":"\\w+"', `"secret":"${'0'.repeat(64)}"`) });
  const guest = await club.phone();
  await joinRoom(guest, await createRoom(host));
  await startMatch([host, guest]);
  const address = guest.url();
  await switchOnAutoplay([host, guest]);
  await expect(guest.getByTestId('result')).toContainText('does not match the shuffle', { timeout: 150_000 });
  await expect(guest.getByText('Deal verified')).toBeHidden();
  await expectAccessible(guest);

  await openAddress(guest, address);
  await expect(guest.getByTestId('result').getByRole('table')).toBeVisible();
  await guest.reload();
  await expect(button(guest, 'Review')).toBeVisible();
  await expectAccessible(guest);
  await button(guest, 'Leave table').click();
  await expect(members(guest)).toHaveCount(2);
});

test('a thirteenth is told that the room is full', async ({ club }) => {
  const { pages, code } = await club.gather(1);
  // One who goes silent keeps a place, so they need not all be open at once.
  for (let count = 2; count <= 12; count++) {
    const page = await club.phone();
    await joinRoom(page, code);
    await expect(members(pages[0])).toHaveCount(count);
    await page.context().close();
  }
  const late = await club.phone();
  await typeCode(late, code);
  await expect(late.getByRole('heading', { name: 'The room is full' })).toBeVisible();
});

test('both sides of a version mismatch are told who must update', async ({ club }) => {
  const [older, newer] = await Promise.all(
    [-1, 1].map((step) =>
      club.phone({ prepare: rewriting('"hello","version":\\d+', `"hello","version":${PROTOCOL_VERSION + step}`) }),
    ),
  );
  await typeCode(newer, await createRoom(older));
  await expect(newer.getByRole('heading', { name: 'The room runs an older version' })).toBeVisible();
  await expect(older.getByRole('alert')).toContainText('Someone with a newer version could not join');
});

test('a player who returns in another browser is given the seat, with its cards', async ({ club }) => {
  const { pages, code } = await club.gather(2, {}, ['Jun', 'Mina']);
  const [jun, mina] = pages;
  await startMatch(pages);
  const cards = await cardsHeld(mina);
  await mina.context().close();
  const back = await club.phone();
  await typeCode(back, code);
  await button(jun, 'Accept').click();
  await button(back, 'Watch').click();
  await expect(table(back).getByText('Offline')).toBeVisible();
  await button(back, 'I am Mina').click();
  await expect(jun.getByRole('dialog')).toContainText('asks for the seat of Mina');
  await button(jun, 'Give the seat').click();
  await expect.poll(() => cardsHeld(back)).toEqual(cards);
});
