import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import { WebSocket } from 'ws';
import { startStrictBroker } from '../support/strict-broker';
import { button, openAddress } from './support/app';
import { inviteOf, playOneHand, setNetwork } from './support/network-pages';
import { createRoom, members, test as base, typeCode } from './support/room';
import { startStaticHost } from './support/static-host';

type Broker = Awaited<ReturnType<typeof startStrictBroker>>;

/** `phone` has the app from a static host, and names the broker in its settings. */
const test = base.extend<{ handshake: number; broker: Broker; phone: () => Promise<Page> }>({
  handshake: 0,
  broker: async ({ handshake }, use) => {
    const broker = await startStrictBroker(handshake);
    await use(broker);
    broker.stop();
  },
  phone: async ({ club, broker }, use) => {
    const host = await startStaticHost();
    await use(async () => {
      const page = await club.phone();
      await page.goto(host.url);
      await setNetwork(page, { broker: broker.url });
      return page;
    });
    await host.stop();
  },
});

test('the stand-in hangs up on what stock PeerJS would not send', async ({ broker }) => {
  for (const signal of [
    { type: 'LEAVE', dst: 'a' },
    { type: 'OFFER', dst: 'a', payload: { type: 'data', connectionId: 'c' } },
  ]) {
    const socket = new WebSocket(`${broker.url}/peerjs?key=peerjs&id=${signal.type}&token=t&version=1.5.5`);
    await once(socket, 'message');
    socket.send(JSON.stringify(signal));
    await once(socket, 'close');
  }
  expect(broker.seen.hangUps).toHaveLength(2);
});

test.describe('whose handshake takes 7 s', () => {
  test.use({ handshake: 7000 });

  test('three phones are told to wait, play a hand on few sockets, and are never hung up on', async ({
    broker,
    phone,
  }) => {
    const pages = [await phone(), await phone(), await phone()];
    const code = await createRoom(pages[0]);
    await expect(pages[0].getByRole('alert')).toContainText('up to 30 seconds');
    await typeCode(pages[1], code);
    await expect(pages[1].getByTestId('join-status')).toContainText('up to 30 seconds');
    await openAddress(pages[2], await inviteOf(pages[0]));
    for (const page of pages) await expect(members(page)).toHaveCount(3, { timeout: 40_000 });
    await expect(pages[0].getByRole('alert')).toBeHidden();
    await playOneHand(pages);
    expect(broker.seen.hangUps).toEqual([]);
    expect(broker.seen.sockets).toBeLessThanOrEqual(20);
  });

  test('the connection test waits, and says that it works once a call has gone through', async ({ broker, phone }) => {
    const page = await phone();
    await openAddress(page, `${page.url().split('#')[0]}#/network/test`);
    await button(page, 'Start the test').click();
    await expect(page.getByTestId('test-broker')).toContainText('Works');
    await expect(page.getByTestId('test-relay')).toContainText('None is offered');
    expect(broker.seen).toEqual({ sockets: 2, offers: 1, hangUps: [] });
  });
});

test('the connection test does not say that a broker works which only registers names', async ({ phone }) => {
  const page = await phone();
  await page.routeWebSocket(/peerjs/, (socket) => socket.send('{"type":"OPEN"}'));
  await openAddress(page, `${page.url().split('#')[0]}#/network/test`);
  await button(page, 'Start the test').click();
  await expect(page.getByTestId('test-broker')).toContainText('Call failed');
});

test('Relay only, with no TURN server and no relay, opens no room and says why', async ({ broker, phone }) => {
  const page = await phone();
  await setNetwork(page, { broker: broker.url, relayOnly: true });
  await button(page, 'Create room').click();
  await expect(page.getByTestId('join-status')).toContainText('turn off Relay only');
  await expect(button(page, 'Start')).toBeHidden();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByText('Join without internet').click();
  await expect(page.getByRole('alert')).toContainText('Relay only');
  await expect(page.getByLabel('Pairing code')).toBeHidden();
});
