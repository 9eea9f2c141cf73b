import { expect, type Page } from '@playwright/test';
import { button, chooseAtHome, chosenLine, openAddress, stored, table } from './support/app';
import { findOption } from './support/house';
import { coach } from './support/lessons';
import { createRoom, joinRoom, members, setUp, switchOnAutoplay, test } from './support/room';

const seatsOf = (page: Page) => page.getByRole('button', { name: /^Seat \d/ });
const sizeOffer = (page: Page, name: string) =>
  page.getByTestId('table-size').getByRole('radio', { name, exact: true });

test('both games and both ways to friends are in sight at 360×640, also beside unfinished games', async ({ club }) => {
  const page = await club.phone();
  await page.setViewportSize({ width: 360, height: 640 });
  async function expectInSight() {
    for (const name of ['Play Mighty', 'Play Duel', 'Create room', 'Join']) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      const isUncovered = await button(page, name).evaluate((element) => {
        const { x, bottom, width } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
      });
      expect(isUncovered, name).toBe(true);
    }
    await expect(page.getByRole('combobox')).toHaveCount(0);
  }
  await expectInSight();
  for (const [count, game] of ['Mighty', 'Duel'].entries()) {
    await button(page, `Play ${game}`).click();
    await expect.poll(() => stored(page, 'matches')).toHaveLength(count + 1);
    await openAddress(page, './');
    await expect(page.getByTestId('unfinished')).toHaveCount(count + 1);
    await expectInSight();
  }
});

test('a school’s rules are picked by name, resized, changed, and played', async ({ club }) => {
  const page = await club.phone();
  await chosenLine(page, 'Mighty').click();
  await button(page, 'Schools and regions').click();
  await page.getByText('Daejeon, KAIST').click();
  await expect(page.locator('[data-preset=daejeon]')).toContainText(/kills one.*nearest fit.*Mighty Network 4\.0/s);
  await button(page, 'Use these rules').click();
  await button(page, 'Done').click();
  await expect(chosenLine(page, 'Mighty')).toContainText('Daejeon, KAIST · 6 players');
  await chooseAtHome(page, 'Mighty', '7', '7 with sitting out');
  await expect(chosenLine(page, 'Mighty')).toContainText('Daejeon, KAIST · 7 players');

  await chosenLine(page, 'Mighty').click();
  await button(page, 'Change these').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ours');
  await page.getByRole('searchbox').fill('POINTS hidden');
  await expect(page.locator('[data-option]')).toHaveCount(1);
  await page.getByRole('switch', { name: 'Points stay hidden' }).click();
  await page.getByRole('searchbox').fill('');
  await (await findOption(page, 'seats')).getByRole('radio', { name: '3' }).check();
  await button(page, 'Save').click();
  await button(page, 'Done').click();
  await expect(chosenLine(page, 'Mighty')).toContainText('Ours · 3 players');
  await button(page, 'Play Mighty').click();
  await expect
    .poll(() => stored(page, 'matches'))
    .toMatchObject([
      { data: { setup: { members: { length: 3 }, options: { seats: 3, lowestBid: 12, hidePoints: true } } } },
    ]);
});

test('an invited newcomer gives a name, reads the primer, and is coached for one hand', async ({ club }) => {
  const [host, guest] = [await club.phone(), await club.phone()];
  await joinRoom(guest, await createRoom(host));
  await guest.getByRole('textbox', { name: 'Your name' }).pressSequentially('Mina');
  await expect(members(host).last()).toContainText('Mina');
  await guest.keyboard.press('Enter');
  await expect(guest.getByRole('textbox', { name: 'Your name' })).toBeHidden();
  await guest.getByRole('switch', { name: 'Coach me in my first hand' }).click();
  await button(guest, /One-minute primer/).click();
  await button(guest, 'Next').waitFor();
  while (await button(guest, 'Next').isVisible()) await button(guest, 'Next').click();
  await button(guest, 'Back to my seat').click();
  await expect(members(guest)).toHaveCount(2);

  // The table does not wait for a reader.
  await button(guest, /One-minute primer/).click();
  await setUp(host, '5 hands');
  await button(host, 'Start').click();
  await expect(coach(guest)).toBeVisible();
  await expect(guest.getByRole('dialog')).toBeHidden();
  await expect(coach(host)).toBeHidden();
  await guest.reload();
  await expect(coach(guest)).toBeVisible({ timeout: 30_000 });
  await switchOnAutoplay([host, guest]);
  await button(guest, 'Next hand').click({ timeout: 90_000 });
  await expect(guest.getByTestId('result')).toBeHidden();
  await expect(coach(guest)).toBeHidden();
});

test('the table follows the head count once a seat for everyone is chosen', async ({ club }) => {
  const { pages, code } = await club.gather(3);
  const [host] = pages;
  await expect(sizeOffer(host, '5 with bots')).toBeChecked();
  await sizeOffer(host, '3 players').check();
  await expect(seatsOf(pages[2])).toHaveCount(3);
  await expect(pages[2].getByTestId('room-rules')).toContainText('NTS rules · 3 players');
  while (pages.length < 6) {
    pages.push(await club.phone());
    await joinRoom(pages.at(-1)!, code);
    await expect(seatsOf(pages[1])).toHaveCount(pages.length);
  }
  await expect(sizeOffer(host, '6 with the kill')).toBeChecked();
  await expect(sizeOffer(host, '5 in turns')).toBeVisible();
  await sizeOffer(host, '6 with sitting out').check();
  await button(host, 'Shuffle seats').click();
  await button(host, 'Start').click();
  for (const page of pages) await expect(table(page)).toHaveAttribute('data-state', 'playing', { timeout: 30_000 });
  const held = () => Promise.all(pages.map((page) => page.locator('[data-card]').count()));
  await expect.poll(async () => (await held()).sort()).toEqual([0, 10, 10, 10, 10, 10]);
});

test('a link has a title and a picture for a chat to show', async ({ club, request }) => {
  const address = `http://127.0.0.1:${club.port}/`;
  const tagsFor = async (headers = {}) => {
    const html = await (await request.get(address, { headers })).text();
    return Object.fromEntries([...html.matchAll(/property="og:(\w+)" content="([^"]*)"/g)].map(([, ...tag]) => tag));
  };
  const tags = await tagsFor();
  expect(tags).toMatchObject({ title: expect.stringMatching(/마이티.*Mighty/), image: `${address}preview.jpg` });
  expect((await request.get(tags.image)).headers()['content-type']).toBe('image/jpeg');
  expect((await tagsFor({ Host: 'club.test', 'X-Forwarded-Proto': 'https' })).image).toBe(
    'https://club.test/preview.jpg',
  );
  expect((await tagsFor({ Host: 'a"b' })).image).toBe('./preview.jpg');
});
