import { expect, firefox } from '@playwright/test';
import type { AddressInfo } from 'node:net';
import { PeerServer } from 'peer';
import { findOnPath } from '../../scripts/find-program.js';
import { openAddress } from './support/app';
import { fillNetwork, inviteOf, keepConnections, pathsOf, playOneHand, setNetwork } from './support/network-pages';
import { pair } from './support/pairing';
import { freeze } from './support/faults';
import { createRoom, joinRoom, members, test, typeCode } from './support/room';
import { ranIsolated, startTurn } from './support/room-network';
import { startStaticHost } from './support/static-host';

// These are about WebRTC, which the relay would stand in for.
test.use({ relay: false });

test('Firefox plays at a table with Chromium, and pairs with it by hand', async ({ club }, info) => {
  if (await ranIsolated(info)) return;
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    args: [],
    firefoxUserPrefs: { 'media.peerconnection.ice.obfuscate_host_addresses': false },
  });
  const [opener, fox, third] = [await club.phone(), await club.phone({ browser }), await club.phone()];
  const code = await createRoom(opener);
  await joinRoom(fox, code);
  await pair(fox, third);
  await expect(members(fox)).toHaveCount(3);
  expect(await fox.evaluate(() => navigator.userAgent)).toContain('Firefox');
  await playOneHand([opener, fox, third]);
  await fox.context().close();
  await browser.close();
});

test('a TURN server travels in the invite, and a whole hand goes through it', async ({ club }, info) => {
  const turn = await startTurn(info.outputDir);
  try {
    const pages = [await club.phone({ prepare: keepConnections }), await club.phone({ prepare: keepConnections })];
    await setNetwork(pages[0], { servers: turn.address, relayOnly: true });
    await createRoom(pages[0]);
    await openAddress(pages[1], await inviteOf(pages[0]));
    await expect(members(pages[0])).toHaveCount(2);
    await playOneHand(pages);
    for (const page of pages) expect(new Set(await pathsOf(page))).toEqual(new Set(['relay to relay']));

    await openAddress(pages[1], './#/network');
    await expect(pages[1].getByLabel('STUN and TURN servers')).toHaveValue('');
  } finally {
    turn.stop();
  }
});

test('a network with no path says that it needs TURN, and joins once it is mended', async ({ club }) => {
  const [opener, guest] = [await club.phone(), await club.phone()];
  await setNetwork(guest, { servers: 'turn:user:password@127.0.0.1:9', relayOnly: true });
  await typeCode(guest, await createRoom(opener));
  await expect(guest.getByText('This network needs a TURN server')).toBeVisible({ timeout: 40_000 });
  await guest.getByRole('link', { name: 'Network for rooms' }).click();
  await fillNetwork(guest, { servers: 'turn:no-password.test' });
  await expect(guest.getByRole('alert')).toContainText('turn:no-password.test');
  await guest.getByRole('switch', { name: 'Relay only' }).click();
  await fillNetwork(guest, {});
  await expect(members(guest)).toHaveCount(2);
});

test('on a static host, the broker of the settings travels in the invite, and its absence is told', async ({
  club,
}) => {
  const host = await startStaticHost();
  const [opener, guest] = [await club.phone(), await club.phone()];
  await opener.goto(host.url);
  await setNetwork(opener, { broker: `http://127.0.0.1:${club.port}` });
  await club.stopServer();
  await createRoom(opener);
  await expect(opener.getByRole('alert')).toContainText('Cannot reach the broker');
  await openAddress(guest, await inviteOf(opener));
  await expect(guest.getByRole('heading', { name: 'Cannot reach the broker' })).toBeVisible();

  await club.restartServer();
  await expect(members(guest)).toHaveCount(2);
  await expect(opener.getByRole('alert')).toBeHidden();
  expect(guest.url()).toContain(host.url);
  await host.stop();
});

test('the token takes the code from a frozen opener, who takes it back on waking', async ({ club }) => {
  const { pages, code } = await club.gather(2);
  const frozen = await pages[0].context().newCDPSession(pages[0]);
  await frozen.send('Debugger.enable');
  await frozen.send('Debugger.pause');
  await expect(pages[1].getByRole('heading', { name: 'Your room' })).toBeVisible();
  const third = await club.phone();
  await typeCode(third, code);
  await expect(members(third)).toHaveCount(2, { timeout: 40_000 });

  await frozen.send('Debugger.resume');
  await expect(members(third)).toHaveCount(3);
  await pages[1].close();
  await third.close();
  await joinRoom(await club.phone(), code);
});

test('on a stock PeerServer, which says nothing when a token takes its name back, the heir gets the code', async ({
  club,
}) => {
  const port = await new Promise((listening) =>
    PeerServer({ host: '127.0.0.1', port: 0 }, (server) => listening((server.unref().address() as AddressInfo).port)),
  );
  const [opener, heir, late] = [await club.phone(), await club.phone(), await club.phone()];
  await setNetwork(opener, { broker: `http://127.0.0.1:${port}` });
  await createRoom(opener);
  const invite = await inviteOf(opener);
  await openAddress(heir, invite);
  await expect(members(heir)).toHaveCount(2);
  await freeze(opener);
  await expect(heir.getByRole('heading', { name: 'Your room' })).toBeVisible();
  const sockets: string[] = [];
  heir.on('websocket', (socket) => sockets.push(socket.url()));
  await openAddress(late, invite);
  await expect(members(late)).toHaveCount(2, { timeout: 40_000 });
  await heir.waitForTimeout(32_000);
  expect(sockets.filter((url) => /room-\d+&/.test(url)).length).toBeLessThanOrEqual(1);
});
