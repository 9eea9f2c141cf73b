import { expect, type Page } from '@playwright/test';
import { spawnServe, startProxy } from '../support/serve';
import { button } from './support/app';
import { inviteOf, keepConnections, pathsOf, playOneHand, setNetwork } from './support/network-pages';
import { createRoom, members, test, typeCode } from './support/room';
import { startTurn } from './support/room-network';

// With the relay, TURN would not be needed.
test.use({ relay: false });

const SECRET = 'a secret of the club';
const SHARED_SECRET = ['--use-auth-secret', `--static-auth-secret=${SECRET}`, '--allow-loopback-peers'];
const LIFETIME = 10;

const finding = (page: Page, service: string) => page.getByTestId(`test-${service}`);

async function runTest(page: Page) {
  await button(page, /Start the test|Test again/).click();
  await button(page, 'Test again').waitFor();
}

test('behind a proxy, under a path, a guest with an old invite plays through coturn', async ({ browser }, info) => {
  const turn = await startTurn(info.outputDir, SHARED_SECRET);
  const flags = ['--no-relay', '--trust-proxy', '--turn', turn.host, '--turn-lifetime', String(LIFETIME)];
  const server = await spawnServe(flags, { env: { ...process.env, TURN_SECRET: SECRET } });
  const proxy = await startProxy(info.outputDir, server.port);
  const pages: Page[] = [];
  try {
    while (pages.length < 2) {
      const page = await browser.newPage({
        ignoreHTTPSErrors: true,
        permissions: ['microphone'],
        reducedMotion: 'reduce',
      });
      await keepConnections(page.context());
      pages.push(page);
    }
    const [opener, guest] = pages;
    await opener.goto(proxy.url.slice(0, -1));
    await setNetwork(opener, { relayOnly: true });
    await createRoom(opener);
    const invite = await inviteOf(opener);
    expect(invite).toContain(`${proxy.url}#/join/`);
    const { ice } = await (await opener.request.get(`${proxy.url}network.json`)).json();
    await opener.waitForTimeout((LIFETIME + 2) * 1000);

    // coturn does refuse the password of that time, so what follows needs fresh ones at both ends.
    await guest.goto(proxy.url);
    await setNetwork(guest, { servers: ice[0] });
    await guest.goto(`${proxy.url}?#/network/test`);
    await runTest(guest);
    await expect(finding(guest, 'turn')).toContainText(/Password refused.*Works/s);
    await guest.goto(proxy.url);
    await setNetwork(guest, {});

    await guest.goto(invite);
    await expect(members(opener)).toHaveCount(2);
    await playOneHand(pages);
    for (const page of pages) expect(new Set(await pathsOf(page))).toEqual(new Set(['relay to relay']));
  } finally {
    for (const page of pages) await page.close();
    proxy.stop();
    turn.stop();
    await server.stop();
  }
});

test('the connection test tells a working server from each kind of broken one', async ({ club }, info) => {
  const turn = await startTurn(info.outputPath('open'));
  const walled = await startTurn(info.outputPath('walled'), ['--lt-cred-mech', '--user=player:secret']);
  const gone = await startTurn(info.outputPath('gone'));
  gone.stop();
  try {
    const page = await club.phone();
    const testWith = async (...servers: string[]) => {
      await page.getByLabel('STUN and TURN servers').fill(servers.join('\n'));
      await button(page, 'Test my connection').click();
      await runTest(page);
    };
    await page.goto('./?#/network');
    await testWith(`stun:${turn.host}`, turn.address);
    for (const service of ['broker', 'stun', 'turn']) await expect(finding(page, service)).toContainText('Works');
    await expect(page.getByRole('status')).toContainText('on almost any network');
    await expect(page.locator('main')).not.toContainText('secret');

    await page.goBack();
    await testWith(`stun:${gone.host}`, turn.address.replace('secret', 'wrong'), walled.address, gone.address);
    await expect(finding(page, 'stun')).toContainText('No answer');
    await expect(finding(page, 'turn')).toContainText(/Password refused.*Relays nothing.*No answer/s);
    await expect(page.getByRole('status')).toContainText('same Wi-Fi or hotspot only');
    await expect(page.getByRole('listitem').filter({ hasText: /TURN/ })).toHaveCount(3);
  } finally {
    turn.stop();
    walled.stop();
  }
});

test('a joiner who cannot reach the broker tests the connection, and gets in once it is back', async ({ club }) => {
  const [opener, guest] = [await club.phone(), await club.phone()];
  const code = await createRoom(opener);
  let isDown = true;
  await guest.route('**/network.json', (route) => (isDown ? route.abort() : route.continue()));
  await typeCode(guest, code);
  await guest.getByRole('link', { name: 'Test my connection' }).click();
  await runTest(guest);
  await expect(finding(guest, 'broker')).toContainText('No answer');
  isDown = false;
  await runTest(guest);
  await expect(finding(guest, 'broker')).toContainText('Works');
  await button(guest, 'Back').click();
  await expect(members(guest)).toHaveCount(2);
});
