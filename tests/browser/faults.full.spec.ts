import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { button, movesShown, table } from './support/app';
import { expectInPlay, expectPlayGoesOn, freeze, playIntoTrick, restingPoint, showing } from './support/faults';
import { timeTakeover, trouble } from './support/faults';
import { members, startMatch, switchOnAutoplay, test, typeCode } from './support/room';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

test('a frozen host is replaced, thaws as a guest, and five people survive a second takeover', async ({ club }) => {
  const { pages } = await club.gather(5, {}, NAMES);
  const [ann, bo, ...rest] = pages;
  await startMatch(pages);
  await playIntoTrick(pages);

  let thaw = async (): Promise<unknown> => null;
  await timeTakeover([bo, ...rest], async () => (thaw = await freeze(ann)));
  await timeTakeover(rest, () => bo.close());
  const shown = await restingPoint(rest);
  await thaw();
  await expect.poll(async () => (await showing(ann)).moves).toBe(shown[0].moves);

  await switchOnAutoplay([ann, ...rest]);
  await button(rest[0], 'Let a bot play').click({ timeout: 60_000 });
  await expect(table(ann)).toContainText('Bot plays');
  await expect.poll(() => movesShown(ann)).toBeGreaterThan(shown[0].moves + 5);
});

for (const people of [2, 3]) {
  test(`each of ${people} people reloads, and then all at once, and the same hand goes on`, async ({ club }) => {
    const { pages } = await club.gather(people);
    await startMatch(pages);
    const shown = await playIntoTrick(pages);
    for (const [index, page] of [...pages.entries()].reverse()) {
      const start = Date.now();
      await page.reload();
      await expectInPlay(page, shown[index]);
      console.log(`Reload of the ${index === 0 ? 'host' : 'guest'}: ${Date.now() - start} ms`);
    }
    await Promise.all(pages.map((page) => page.reload()));
    for (const [index, page] of pages.entries()) await expectInPlay(page, shown[index]);
    await expectPlayGoesOn(pages);
  });
}

test('with the broker stopped a table plays on, even through a takeover, and the code works once it is back', async ({
  club,
}) => {
  const { pages, code } = await club.gather(3);
  const [host, ...guests] = pages;
  await startMatch(pages);
  await playIntoTrick(pages);
  await club.stopServer();
  let thaw = async (): Promise<unknown> => null;
  await timeTakeover(guests, async () => (thaw = await freeze(host)));
  await club.restartServer();
  await thaw();
  await restingPoint(pages);
  await club.stopServer();
  await expectPlayGoesOn(pages);
  await club.restartServer();
  const newcomer = await club.phone();
  await typeCode(newcomer, code);
  await button(host, 'Accept').click({ timeout: 60_000 });
  await expect(members(newcomer)).toHaveCount(4);
});

test('with no majority the table names who is missing, and the hand can be voided', async ({ club }) => {
  const { pages } = await club.gather(2, {}, NAMES);
  const [ann, bo] = pages;
  await startMatch(pages);
  await playIntoTrick(pages);
  await ann.close();
  await expect(table(bo)).toHaveAttribute('data-state', 'paused');
  await expect(button(bo, 'Keep waiting')).toBeVisible();
  await expect(trouble(bo)).toContainText('Ann');
  await button(bo, 'Void this hand').click();
  await bo.getByRole('dialog').getByRole('button', { name: 'Void this hand' }).click();
  await expect(bo.locator('[data-card]')).toHaveCount(10);
  await expect(table(bo)).toContainText('Bot plays');
  await expectPlayGoesOn([bo]);
});

test('a hand is played with 10% of all packets lost', () => {
  const script = 'ip link set lo up && exec "$0" --import tsx tests/browser/support/lossy-hand.ts';
  const { status, stdout, stderr } = spawnSync('unshare', ['-rn', 'sh', '-c', script, process.execPath], {
    encoding: 'utf8',
    timeout: 400_000,
  });
  expect(status, stdout + stderr).toBe(0);
  const { packets, dropped } = JSON.parse(stdout);
  console.log(`Lost ${dropped} of ${packets} packets.`);
  expect(packets).toBeGreaterThan(1000);
  expect(dropped / packets).toBeGreaterThan(0.07);
});
