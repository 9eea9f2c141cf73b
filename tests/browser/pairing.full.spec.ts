import { mkdirSync } from 'node:fs';
import { type BrowserContext, chromium, expect, type Page } from '@playwright/test';
import { parsePairingCode } from '../../src/lib/room/entry/pairing-code';
import { button, cardsHeld, openAddress, table } from './support/app';
import { LAUNCH_OPTIONS } from './support/chromium';
import { finishHand, playIntoTrick, timeTakeover } from './support/faults';
import { LAN_SERVER, openLan } from './support/lan';
import { film, offerPairing, pair, pairCode, pasteCode, swapCodes } from './support/pairing';
import {
  createRoom,
  joinRoom,
  members,
  openClub,
  rename,
  startMatch,
  switchOnAutoplay,
  tapUntil,
  test,
} from './support/room';
import { ranIsolated } from './support/room-network';

/** The app loads, and finds no broker. */
const withoutBroker = (context: BrowserContext) => context.route('**/network.json', (route) => route.abort());

/** What the page says of its link to the member at that place in the list. */
async function aboutLink(page: Page, place: number) {
  await members(page).nth(place).click();
  const words = await page.getByRole('dialog').innerText();
  await button(page, 'Close').click();
  return words;
}

test('five phones pair with the server stopped, and finish a hand though the host dies', async ({ club }) => {
  const pages: Page[] = [];
  while (pages.length < 5) pages.push(await club.phone({ installed: true }));
  await club.stopServer();
  for (const page of pages) await page.reload();
  await createRoom(pages[0]);
  // All but one pair with the host, so only links made through the room can outlive it.
  for (const [index, member] of [0, 0, 1, 0].entries()) await pair(pages[member], pages[index + 1]);
  for (const page of pages) await expect(members(page)).toHaveCount(5);
  await startMatch(pages);
  await playIntoTrick(pages);

  const [host, ...guests] = pages;
  const dropped = guests[3];
  const cards = await cardsHeld(dropped);
  await openAddress(dropped, './');
  await pair(guests[1], dropped);
  await expect.poll(() => cardsHeld(dropped)).toEqual(cards);
  await expect(table(dropped)).toHaveAttribute('data-state', 'playing');

  console.log(`Takeover with no broker: ${await timeTakeover(guests, () => host.close())} ms.`);
  const standIn = button(guests[0], 'Let a bot play');
  await tapUntil(guests, () => standIn.isVisible());
  await standIn.click();
  await finishHand(guests, 150_000);
});

test('a phone pairs through its camera, and pairs again from the table of a duel', async ({ club }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const video = `${outputDir}/camera.y4m`;
  const camera = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${video}`];
  const ann = await club.phone({ prepare: withoutBroker });
  await film(ann, video);
  const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, ...camera] });
  try {
    const bo = await club.phone({ browser, prepare: withoutBroker });
    await createRoom(ann);
    await offerPairing(ann);
    await film(ann, video);

    await button(bo, 'Join without internet').click();
    await expect(bo.getByTestId('camera-trouble')).toContainText('not allowed');
    await bo.context().grantPermissions(['camera', 'microphone']);
    await button(bo, 'Use camera').click();
    await pasteCode(ann, await pairCode(bo));
    await expect(members(bo)).toHaveCount(2);

    await members(ann).last().click();
    await button(ann, 'Challenge to a duel').click();
    await button(ann, 'Challenge').click();
    await button(bo, 'Accept').click();
    await expect(bo.locator('[data-card]').first()).toBeVisible();
    await bo.reload();
    await button(ann, 'Pair again').click();
    await pairCode(ann);
    await film(ann, video);
    await button(bo, 'Pair again').click();
    await expect(bo.getByRole('dialog')).toContainText('Now let your friend scan this');
    await pasteCode(ann, await pairCode(bo));
    await switchOnAutoplay([ann, bo]);
    for (const page of [ann, bo]) await expect(page.getByTestId('result')).toBeVisible({ timeout: 200_000 });
  } finally {
    await browser.close();
  }
});

test('two phones with no path play through a third, and link directly once they can', async ({ browser }, info) => {
  if (await ranIsolated(info)) return;
  const lan = await openLan(3, info.outputDir);
  const club = await openClub(browser, { host: LAN_SERVER, relay: false });
  try {
    const unblock = lan.block(0, 2);
    const pages: Page[] = [];
    for (const each of lan.browsers) pages.push(await club.phone({ hostname: 'game.test', browser: each }));
    const [ann, bo, cy] = pages;
    const code = await createRoom(ann);
    await joinRoom(bo, code);
    await rename(bo, 'Bo');

    await swapCodes(ann, cy);
    await expect(ann.getByRole('alert')).toContainText('keeps its devices apart', { timeout: 30_000 });
    await button(ann, 'Close').click();
    await cy.getByRole('link', { name: 'Back', exact: true }).click();

    await joinRoom(cy, code);
    for (const page of pages) await expect(members(page)).toHaveCount(3);
    expect(await aboutLink(cy, 0)).toContain('runs through Bo');
    await startMatch(pages);
    await finishHand(pages, 150_000);

    await button(cy, 'Menu').click();
    await cy.getByRole('button', { name: 'Show the room' }).click();
    expect(await aboutLink(cy, 0)).toContain('runs through Bo');
    unblock();
    await expect.poll(() => aboutLink(cy, 0), { timeout: 45_000 }).not.toContain('runs through');
    await bo.close();
    await expect(members(cy).nth(1)).toHaveAttribute('data-status', 'away');
    await expect(members(cy).first()).not.toHaveAttribute('data-status', 'away');
    expect(club.faults).toEqual([]);
  } finally {
    await club.close();
    await lan.close();
  }
});

test('phones that may use no camera pair by pasting, though they hide their addresses', async ({ browser }, info) => {
  if (await ranIsolated(info)) return;
  const lan = await openLan(2, info.outputDir);
  const club = await openClub(browser, { host: LAN_SERVER });
  try {
    const prepare = (context: BrowserContext) => Promise.all([context.clearPermissions(), withoutBroker(context)]);
    const [ann, bo] = await Promise.all(
      lan.browsers.map((each) => club.phone({ hostname: 'game.test', browser: each, prepare })),
    );
    await createRoom(ann);
    const offer = parsePairingCode((await pair(ann, bo)).offer);
    expect(offer.ok && offer.value.signal.candidates.map(({ address }) => address.slice(-6))).toEqual(['.local']);
    await expect(members(bo)).toHaveCount(2);
  } finally {
    await club.close();
    await lan.close();
  }
});
