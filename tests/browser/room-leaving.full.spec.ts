import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button, table } from './support/app';
import { createRoom, members, startMatch, switchOnAutoplay, test } from './support/room';

const dialog = (page: Page) => page.getByRole('dialog');

/** As a link in the app does. A change of fragment from outside would load the page anew. */
const followLink = (page: Page, href: string) =>
  page.evaluate((address) => {
    const link = Object.assign(document.createElement('a'), { href: address });
    document.body.append(link);
    link.click();
    link.remove();
  }, href);

async function challenge(page: Page) {
  await members(page).last().click();
  await button(page, 'Challenge to a duel').click();
  await button(page, 'Challenge').click();
}

async function askToLeaveTable(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Leave table').click();
}

test('a challenge is seen in Settings, leaving says that the duel is lost, and the other may keep waiting', async ({
  club,
}) => {
  const { pages } = await club.gather(2);
  const [ann, bo] = pages;
  await followLink(bo, '#/settings');
  await expect(bo.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await challenge(ann);
  await button(bo, 'Accept').click();
  await expect(bo.locator('[data-card]').first()).toBeVisible();

  await button(bo, 'Menu').click();
  await button(bo, /Show the room/).click();
  await button(bo, 'Back').click();
  await expect(dialog(bo)).toContainText('The duel is lost');
  await button(bo, 'Leave room').click();

  await expect(ann.getByRole('timer')).toContainText('The duel ends in');
  await expectAccessible(ann);
  await button(ann, 'Keep waiting').click();
  await expect(button(ann, 'Stop waiting')).toBeVisible();
  await bo.getByRole('link', { name: 'Resume' }).click();
  await expect(bo.locator('[data-card]').first()).toBeVisible();
  await expect(ann.getByTestId('trouble')).toHaveCount(0);
});

test('leaving a table of two says what follows, and another invite asks first', async ({ club }) => {
  const { pages, code } = await club.gather(2);
  const [host, guest] = pages;
  await startMatch(pages);
  for (const [page, text] of [
    [host, 'cannot go on without your phone'],
    [guest, 'The others play on'],
  ] as const) {
    await askToLeaveTable(page);
    await expect(dialog(page).filter({ hasText: text })).toBeVisible();
    await button(page, 'Cancel').click();
  }

  const other = await createRoom(await club.phone());
  const invite = `#/join/${other.replace(/\D/g, '')}`;
  await guest.evaluate((hash) => void (location.hash = hash), invite);
  await expect(dialog(guest)).toContainText('To open another room');
  await button(guest, 'Cancel').click();
  await expect(table(guest).locator('[data-card]').first()).toBeVisible();
  expect(guest.url()).toContain(code.replace(/\D/g, ''));

  await followLink(guest, invite);
  await button(guest, 'Leave room').click();
  await expect(guest.getByTestId('room-code')).toHaveText(other);
});

test('a match that ended without a player shows what is awaited, and then goes from home', async ({ club }) => {
  const { pages } = await club.gather(2);
  const [host, guest] = pages;
  await startMatch(pages);
  await guest.goto('about:blank');
  await button(host, 'Menu').click();
  await button(host, 'End match').click();
  await dialog(host).getByRole('button', { name: 'End match' }).click();
  await button(host, 'Leave table').click();
  await expect(host.getByTestId('room-code')).toBeVisible();
  const room = host.url();
  await host.goto('about:blank');

  await guest.goto('./');
  await guest.getByRole('link', { name: 'Resume' }).click();
  await expect(guest.getByTestId('no-view')).toContainText('Mighty');
  await expect(guest.getByText('Paused for')).toBeVisible();
  await expectAccessible(guest);
  await host.goto(room);
  await expect(guest.getByText('That match ended while you were away')).toBeVisible();
  await expect(button(guest, 'Resume')).toHaveCount(0);
  await guest.goto('about:blank');
  await guest.goto('./');
  await expect(button(guest, 'Create room')).toBeVisible();
  await expect(guest.getByTestId('unfinished')).toHaveCount(0);
});

test('with no broker, a host that reloads is offered to pair again, also once a bot stands in', async ({ club }) => {
  const { pages } = await club.gather(2, { installed: true });
  const [host] = pages;
  await startMatch(pages);
  await club.stopServer();
  await host.reload();
  await switchOnAutoplay([host]);
  await expect(button(host, 'Let a bot play')).toBeVisible();
  await expect(button(host, 'Pair again')).toBeVisible();
  await button(host, 'Let a bot play').click();
  await expect(host.getByText('Not connected')).toBeVisible();
  await button(host, 'Pair again').click();
  await expect(host.getByTestId('pair-code')).toBeAttached();
});

test('two named members who pick one avatar wear different ones', async ({ club }) => {
  const { pages } = await club.gather(2, {}, ['Jun', 'Mina']);
  for (const page of pages) {
    await members(page).filter({ hasText: '(You)' }).click();
    await page.getByRole('radio', { name: 'Frog' }).click();
    await button(page, 'Done').click();
  }
  for (const page of pages) {
    await expect(members(page).first().locator('img')).toHaveAttribute('src', /frog/);
    await expect(members(page).last().locator('img')).not.toHaveAttribute('src', /frog/);
  }
});
