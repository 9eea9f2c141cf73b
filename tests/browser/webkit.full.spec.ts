import { expect } from '@playwright/test';
import { inviteOf } from './support/network-pages';
import { createRoom, joinRoom, members, startMatch, switchOnAutoplay, test as base } from './support/room';
import { startWebKit } from './support/webkit';

const test = base.extend<{ webKit: Awaited<ReturnType<typeof startWebKit>> }>({
  // eslint-disable-next-line no-empty-pattern
  webKit: async ({}, use, info) => {
    const webKit = await startWebKit(info.outputDir);
    await use(webKit);
    webKit.stop();
  },
});

const textOf = (id: string) => `document.querySelector('[data-testid=${id}]')?.textContent ?? ''`;

test('WebKit, which has no WebRTC, joins Chromium by its invite and plays a hand', async ({ club, webKit }) => {
  const opener = await club.phone();
  await createRoom(opener);
  await webKit.goto(await inviteOf(opener));
  expect(await webKit.evaluate('typeof RTCPeerConnection')).toBe('undefined');
  await expect(members(opener)).toHaveCount(2);
  await startMatch([opener]);
  await switchOnAutoplay([opener]);
  await webKit.tap('Autoplay');
  await expect.poll(() => webKit.evaluate(textOf('result')), { timeout: 200_000 }).toContain('Deal verified');
  await expect(opener.getByTestId('result')).toContainText('Deal verified');
});

test('WebKit opens a room that Chromium joins by its code, and hosts a hand', async ({ club, webKit }) => {
  await webKit.goto(`http://127.0.0.1:${club.port}/?lang=en`);
  await webKit.tap('Create room');
  await expect.poll(() => webKit.evaluate(textOf('room-code'))).toMatch(/\d{4}/);
  const guest = await club.phone();
  await joinRoom(guest, await webKit.evaluate(textOf('room-code')));
  await expect.poll(() => webKit.evaluate("document.querySelectorAll('[data-testid=member]').length")).toBe(2);
  await webKit.tap('Start');
  await webKit.tap('Autoplay');
  await switchOnAutoplay([guest]);
  await expect(guest.getByTestId('result')).toContainText('Deal verified', { timeout: 200_000 });
});
