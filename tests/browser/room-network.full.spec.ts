import { mkdirSync } from 'node:fs';
import { type BrowserContext, expect, firefox, type Page } from '@playwright/test';
import { findOnPath } from '../../scripts/find-program.js';
import { button } from './support/app';
import { createRoom, joinRoom, members, startMatch, switchOnAutoplay, test, typeCode } from './support/room';
import { ranIsolated, startTurn } from './support/room-network';
import { startStaticHost } from './support/static-host';

declare const connections: RTCPeerConnection[];

function keepConnections(context: BrowserContext) {
  return context.addInitScript(() => {
    const connections: RTCPeerConnection[] = [];
    Object.assign(window, { connections });
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration);
        connections.push(this);
      }
    };
  });
}

/** The kind of each end of every open connection. */
function pathsOf(page: Page) {
  return page.evaluate(() =>
    connections
      .filter(({ connectionState }) => connectionState === 'connected')
      .map(({ sctp }) => sctp!.transport.iceTransport.getSelectedCandidatePair()!)
      .map(({ local, remote }) => `${local.type} to ${remote.type}`),
  );
}

async function fillNetwork(page: Page, { broker = '', servers = '', relayOnly = false }) {
  await page.getByRole('textbox', { name: 'Broker' }).fill(broker);
  await page.getByLabel('STUN and TURN servers').fill(servers);
  if (relayOnly) await page.getByRole('switch', { name: 'Relay only' }).click();
  await button(page, 'Save').click();
}

async function setNetwork(page: Page, settings: Parameters<typeof fillNetwork>[1]) {
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Network for rooms' }).click();
  await fillNetwork(page, settings);
  await expect(page.getByLabel('Your name')).toBeVisible();
  await page.getByRole('link', { name: 'Back', exact: true }).click();
}

async function inviteOf(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByLabel('Invite link').inputValue();
  await button(page, 'Close').click();
  return link;
}

async function playOneHand(pages: Page[]) {
  await startMatch(pages);
  await switchOnAutoplay(pages);
  for (const page of pages) await expect(page.getByText('Deal verified')).toBeVisible({ timeout: 150_000 });
}

test('Firefox plays at a table with Chromium', async ({ club }, info) => {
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
  await joinRoom(third, code);
  await expect(members(fox)).toHaveCount(3);
  expect(await fox.evaluate(() => navigator.userAgent)).toContain('Firefox');
  await playOneHand([opener, fox, third]);
  await fox.context().close();
  await browser.close();
});

test('a TURN server travels in the invite, and a whole hand goes through it', async ({ club }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const turn = await startTurn(info.outputDir);
  try {
    const pages = [await club.phone({ prepare: keepConnections }), await club.phone({ prepare: keepConnections })];
    await setNetwork(pages[0], { servers: turn.address, relayOnly: true });
    await createRoom(pages[0]);
    await pages[1].goto(await inviteOf(pages[0]));
    await expect(members(pages[0])).toHaveCount(2);
    await playOneHand(pages);
    for (const page of pages) expect(new Set(await pathsOf(page))).toEqual(new Set(['relay to relay']));

    await pages[1].goto('./#/network');
    await expect(pages[1].getByLabel('STUN and TURN servers')).toHaveValue('');
  } finally {
    turn.stop();
  }
});

test('a network with no path says that it needs TURN, and joins once it is mended', async ({ club }) => {
  const [opener, guest] = [await club.phone(), await club.phone()];
  await setNetwork(guest, { relayOnly: true });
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
  await guest.goto(await inviteOf(opener));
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
