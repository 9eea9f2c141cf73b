import { expect, type Page } from '@playwright/test';
import { codeAddress } from '../../src/lib/net/address';
import { spawnServe, startBalancer } from '../support/serve';
import { button, openAddress } from './support/app';
import { expectInPlay, finishHand, playIntoTrick, timeTakeover } from './support/faults';
import { inviteOf, keepConnections, pathsOf, playOneHand, setNetwork, withoutWebRtc } from './support/network-pages';
import { createRoom, joinRoom, members, startMatch, test, typeCode } from './support/room';
import { ranIsolated } from './support/room-network';
import { startStaticHost } from './support/static-host';
import { dropUdp } from './support/udp';

/** All that a page sends to the relay from now on. */
function watchRelay(page: Page) {
  const sent: (string | Buffer)[] = [];
  page.on('websocket', (socket) => {
    if (socket.url().includes('/relay')) socket.on('framesent', ({ payload }) => sent.push(payload));
  });
  return sent;
}

test('with all UDP dropped, two phones join and play, and the server sees only ciphertext', async ({ club }, info) => {
  if (await ranIsolated(info)) return;
  const restore = dropUdp();
  const pages = [await club.phone(), await club.phone()];
  const sent = watchRelay(pages[0]);
  const code = await createRoom(pages[0]);
  await joinRoom(pages[1], code);
  await members(pages[1]).first().click();
  await expect(pages[1].getByText('runs through the server')).toBeVisible();
  await button(pages[1], 'Close').click();
  await playOneHand(pages);
  expect(restore()).toBeGreaterThan(0);

  const packets = sent.filter((frame) => typeof frame !== 'string');
  expect(packets.length).toBeGreaterThan(50);
  expect(Buffer.concat(packets).toString('latin1')).not.toMatch(/"type"|announce|table:|[\da-f]{32}/);
  const words = sent.filter((frame) => typeof frame === 'string').map((frame) => JSON.parse(frame).type);
  expect(words.filter((type) => !['join', 'call', 'ping'].includes(type))).toEqual([]);
});

test('with all UDP dropped, five phones play on when their host dies', async ({ club }, info) => {
  if (await ranIsolated(info)) return;
  const restore = dropUdp();
  const { pages } = await club.gather(5);
  const [host, ...guests] = pages;
  await startMatch(pages);
  const shown = await playIntoTrick(pages);
  await timeTakeover(guests, () => host.close());
  for (const [index, guest] of guests.entries()) await expectInPlay(guest, shown[index + 1]);
  await finishHand(guests, 200_000);
  expect(restore()).toBeGreaterThan(0);
});

test('a relayed link goes direct in mid-hand, unnoticed, and then needs no server', async ({ club }, info) => {
  if (await ranIsolated(info)) return;
  const restore = dropUdp();
  const { pages } = await club.gather(2, { prepare: keepConnections });
  await startMatch(pages);
  const shown = await playIntoTrick(pages);
  const troubles = await Promise.all(
    pages.map((page) =>
      page.evaluateHandle(() => {
        const seen: string[] = [];
        const note = () =>
          document
            .querySelectorAll('[data-testid=trouble], [data-state=paused]')
            .forEach((each) => seen.push(each.outerHTML));
        new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
        return seen;
      }),
    ),
  );
  expect(await pathsOf(pages[1])).toEqual([]);
  restore();
  await expect.poll(async () => (await pathsOf(pages[1])).length, { timeout: 60_000 }).toBe(1);
  await pages[1].waitForTimeout(2000);
  await club.stopServer();
  for (const [index, page] of pages.entries()) await expectInPlay(page, shown[index]);
  await finishHand(pages);
  for (const seen of troubles) expect(await seen.jsonValue()).toEqual([]);
});

test('a static site that names the server gets its relay, which also serves Relay only', async ({ club }) => {
  const host = await startStaticHost();
  const pages = [await club.phone({ prepare: keepConnections }), await club.phone({ prepare: keepConnections })];
  await pages[0].goto(host.url);
  await setNetwork(pages[0], { broker: `http://127.0.0.1:${club.port}`, relayOnly: true });
  await createRoom(pages[0]);
  await openAddress(pages[1], await inviteOf(pages[0]));
  await expect(members(pages[0])).toHaveCount(2);
  await playOneHand(pages);
  expect([pages[1].url().startsWith(host.url), await pathsOf(pages[1])]).toEqual([true, []]);
  await host.stop();
});

test('two copies behind nginx keep each room whole', async ({ club }, info) => {
  const servers = [await spawnServe(['--trust-proxy']), await spawnServe(['--trust-proxy'])];
  const balancer = await startBalancer(
    info.outputDir,
    servers.map(({ port }) => port),
  );
  try {
    const pages = [await club.phone(), await club.phone(), await club.phone({ prepare: withoutWebRtc })];
    const codes: string[] = [];
    while (new Set(codes.flatMap((code) => balancer.copiesFor(code))).size < 2) {
      for (const page of pages) await openAddress(page, balancer.url);
      const code = await createRoom(pages[0]);
      for (const page of pages.slice(1)) await joinRoom(page, code);
      for (const page of pages) await expect(members(page)).toHaveCount(3);
      for (const page of pages) await page.goto('about:blank');
      codes.push(code.replace(' ', ''));
      await expect.poll(() => balancer.log()).toContain(codeAddress(codes.at(-1)!));
    }
    expect(codes.map((code) => new Set(balancer.copiesFor(code)).size)).toEqual(codes.map(() => 1));
  } finally {
    balancer.stop();
    for (const server of servers) await server.stop();
  }
});

test('a sleeping server is waited for, and nothing that its proxy says is taken for a static host', async ({
  club,
}) => {
  const [opener, guest] = [await club.phone(), await club.phone()];
  const answers = [{ status: 429 }, { status: 502 }, { status: 200, body: '<h1>Starting up</h1>' }];
  const hosts = new Set<string>();
  guest.on('websocket', (socket) => hosts.add(new URL(socket.url()).hostname));
  await guest.route('**/network.json', (route) => (answers.length ? route.fulfill(answers.shift()) : route.continue()));
  await typeCode(guest, await createRoom(opener));
  await expect(guest.getByTestId('join-status')).toContainText('Waking the server');
  await expect(members(guest)).toHaveCount(2);
  expect([answers, [...hosts]]).toEqual([[], ['127.0.0.1']]);
});

test('after the first Start a link lets its holder in, and a bare code waits to be accepted', async ({ club }) => {
  const opener = await club.phone();
  const code = await createRoom(opener);
  const invite = await inviteOf(opener);
  await startMatch([opener]);

  const [invited, stranger, friend] = [await club.phone(), await club.phone(), await club.phone()];
  await openAddress(invited, invite);
  await expect(members(invited)).toHaveCount(2);

  await typeCode(stranger, code);
  await expect(stranger.getByTestId('join-status')).toContainText('Waiting to be let in');
  await button(opener, 'Decline').click();
  await expect(stranger.getByTestId('join-status')).toContainText('You were not let in');

  // An invite as they were before they had a secret.
  await openAddress(friend, invite.split('?')[0]);
  await button(opener, 'Accept').click();
  await expect(members(friend)).toHaveCount(3);
});
