import { expect } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button, cardsHeld, openAddress, table } from './support/app';
import { nextTurn } from './support/mighty';
import {
  createRoom,
  joinRoom,
  members,
  setUp,
  startMatch,
  switchOnAutoplay,
  tapUntil,
  test,
  typeCode,
} from './support/room';

test("a latecomer watches without cards, then takes a bot's seat between hands", async ({ club }) => {
  const { pages, code } = await club.gather(2);
  await startMatch(pages, '5 hands');
  const late = await club.phone();
  await typeCode(late, code);
  await pages[0]
    .getByRole('dialog', { name: /^Let .* in\?$/ })
    .locator('.btn.go')
    .click();
  // A row that arrived later would still be fading in.
  await expect(members(late)).toHaveCount(3);
  await expect(members(late).first()).toContainText('Playing');
  await expectAccessible(late);
  await button(late, 'Watch').click();
  await button(late, 'Take a bot’s seat').click();
  await expect(late.getByText('You are in from the next hand')).toBeVisible();
  expect(await cardsHeld(late)).toEqual([]);

  await switchOnAutoplay(pages);
  await button(pages[1], 'Next hand').click({ timeout: 150_000 });
  await expect(late.locator('[data-card]')).toHaveCount(10);
});

test('the matchmaker seats those who ask, and the table calls from a hidden tab and keeps the screen on', async ({
  club,
}) => {
  const { pages } = await club.gather(3, {
    prepare: (context) =>
      context.addInitScript(() => {
        if (!isSecureContext) return;
        navigator.wakeLock.request = async () => {
          document.documentElement.dataset.awake = 'yes';
          return { release: async () => delete document.documentElement.dataset.awake } as never;
        };
      }),
  });
  const [opener, ...askers] = pages;
  for (const page of askers) {
    await button(page, 'Find a game').click();
    await button(page, /^Mighty/).click();
  }
  await expect(askers[0].getByText('2 of 5')).toBeVisible();
  await button(askers[1], 'Fill with bots').click();
  for (const page of askers) await expect(page.locator('html')).toHaveAttribute('data-awake');
  await expect(opener.getByTestId('room-table')).toBeVisible();
  await expect(opener.locator('html')).toHaveAttribute('data-awake');
  await button(opener, 'Back').click();
  await button(opener, 'Leave room').click();
  await expect(opener.locator('html')).not.toHaveAttribute('data-awake');

  const [first, second] = askers;
  await second.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await tapUntil([first], async () => (await second.title()).includes('Your turn'));
  expect(await nextTurn(second)).not.toBe('result');
  expect(await first.title()).toBe('Pocket Table');
});

test('a group reopens its room under the same code, with its settings and its unfinished match', async ({ club }) => {
  const { pages, code } = await club.gather(2, {}, ['Jun', 'Mina']);
  await setUp(pages[0], 'Standard');
  await startMatch(pages);
  for (const page of pages) {
    await button(page, 'Menu').click();
    await button(page, 'Leave table').click();
    await page.getByRole('dialog', { name: 'Leave table' }).getByText('Leave table').last().click();
    await expect(page.getByTestId('room-code')).toBeVisible();
    await page.goto('about:blank');
  }

  const [jun, mina] = pages;
  await mina.goto('./');
  expect(await createRoom(mina)).not.toBe(code);
  await mina.getByRole('link', { name: `${code} Jun` }).click();
  await expect(mina.getByTestId('room-code')).toHaveText(code);
  await expect(mina.getByTestId('room-rules')).toContainText('Standard');
  await jun.goto('./');
  await joinRoom(jun, code);
  await button(mina, 'Resume').click();
  await button(jun, 'Rejoin').click();
  for (const page of pages) await expect(table(page).locator('[data-card]').first()).toBeVisible();
});

test("the room's screens have no accessibility violation", async ({ club }) => {
  const { pages } = await club.gather(2);
  const [opener] = pages;
  await expectAccessible(opener);
  const openers = [
    opener.getByTestId('room-rules'),
    members(opener).first(),
    members(opener).last(),
    ...['Chat', 'Share', 'Find a game', 'Seat 4: Free'].map((name) => button(opener, name)),
  ];
  for (const control of openers) {
    await control.click();
    await expectAccessible(opener);
    await opener.keyboard.press('Escape');
  }
  await openAddress(opener, './#/network');
  await expect(opener.getByLabel('STUN and TURN servers')).toBeVisible();
  await expectAccessible(opener);
  await openAddress(opener, './#/room/00000000');
  await expect(opener.getByText('No room has this code')).toBeVisible();
  await expectAccessible(opener);
});
