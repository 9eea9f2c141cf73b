import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, openAddress, table } from './support/app';
import { addHand, asFile, chooseRules, invitationOf, link, newClub, seat } from './support/club';
import { sheet, standings, startPad, tapAnswers, totals } from './support/club';
import { follow } from './support/links';
import { joinRoom, members, rename, startMatch, switchOnAutoplay, test } from './support/room';

const FIVE = 'Mina, Jun, Sora, Teo, Hana';
const turn = (page: Page) => page.getByTestId('turn');

async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function clubWithAHand(page: Page) {
  await newClub(page, 'Friday');
  await link(page, 'Score pad').click();
  await startPad(page, FIVE);
  await addHand(page, 'Sora', 'spades', 14, 'Hana', 15);
  await link(page, 'Standings').click();
  await expect(standings(page)).toHaveCount(5);
}

test('a pad scores an evening as people come and go, and any hand can be corrected or removed', async ({ club }) => {
  const page = await club.phone();
  await link(page, 'Score pad').click();
  await startPad(page, FIVE);
  await expect(turn(page)).toHaveText('Mina deals');
  await button(page, 'Add a hand').click();
  await tapAnswers(page, 'Sora', 14, 'spades', 'Hana', 15);
  await button(page, 'Save').dblclick();
  await expect(totals(page)).toHaveText(['−3', '−3', '+6', '−3', '+3']);
  await expect(turn(page)).toHaveText('Hana deals');

  await button(page, 'Table').click();
  await seat(page, 'Mina');
  await page.getByRole('radio', { name: /sit/i }).check();
  await button(page, 'Save').click();
  await expect(turn(page)).toContainText('Sitting out: Hana');
  await addHand(page, 'Mina (2)', 'hearts', 13, 'No friend', 12);
  await page.reload();
  await expect(totals(page)).toHaveText(['−1', '−1', '+8', '−1', '+3', '−8']);
  await expect(page.getByRole('img', { name: /Score over time/ })).toBeVisible();

  await button(page, /^1\. Sora \+ Hana/).click();
  await button(page, /^Friend/).click();
  await tapAnswers(page, 'Jun', 'Save');
  await expect(totals(page)).toHaveText(['−1', '+5', '+8', '−1', '−3', '−8']);
  await button(page, /^2\. /).click();
  await button(page, 'Remove this hand').click();
  await expect(page.getByTestId('hand')).toHaveCount(1);
  await page.getByTestId('change').filter({ hasText: 'Removed' }).getByRole('button').click();
  await expect(page.getByTestId('hand')).toHaveCount(2);
  await page.getByTestId('change').filter({ hasText: '→' }).getByRole('button').click();
  await expect(totals(page)).toHaveText(['−1', '−1', '+8', '−1', '+3', '−8']);

  await button(page, 'Table').click();
  for (const name of ['Mina (2)', 'Teo', 'Hana', 'Sora'])
    await sheet(page).getByRole('button', { name, exact: true }).click();
  await button(page, 'Save').click();
  await addHand(page, 'Jun', 'clubs', 8, 9);
  await expect(totals(page)).toHaveText(['−3', '+3']);
  await expect(page.getByRole('table', { name: 'Score sheet' })).toHaveCount(2);
  await follow(page, '#/pad');
  await link(page, /^Go on with today’s pad/).click();
  await expect(page.getByTestId('hand')).toHaveCount(3);
});

test('a keeper merges and splits people, opens a season, and brings in old totals as Excel saved them', async ({
  club,
}) => {
  const page = await club.phone();
  await clubWithAHand(page);
  await link(page, 'Club settings').click();
  // 이름,총점,판수 and 민수 in the code page of a Korean Windows.
  const korean = Buffer.from('c0ccb8a72cc3d1c1a12cc6c7bcf60d0ab9cebcf6', 'hex');
  const file = asFile('old.csv', Buffer.concat([korean, Buffer.from(',"1,200",40\r\nsora,-100,20\r\n')]));
  for (let time = 0; time < 2; time++) {
    await page.getByLabel('Bring in old totals').setInputFiles(file);
    await page.getByLabel('Saved in').selectOption('Korean');
    await expect(page.getByTestId('old-total').first()).toContainText('민수');
    await button(page, 'Bring them in').click();
    await expect(standings(page)).toHaveCount(2);
    await page.goBack();
  }
  await button(page, 'New season').click();
  await page.getByLabel('Season name').fill('Spring');
  await page.getByLabel('Hands needed to rank').fill('２');
  await button(page, 'Save').click();
  await link(page, 'Back').click();
  await expect(standings(page)).toHaveCount(5);
  await expect(standings(page).first()).toContainText('Needs 2 hands to rank');
  await page.getByLabel('Season').selectOption('All time');
  await expect(standings(page).first()).toHaveText(/민수.*40 hands.*\+1200/s);
  await expect(standings(page).last()).toHaveText(/Sora.*21 hands.*−94/s);
  const lines = (await download(page, 'Save CSV')).toString().split('\r\n');
  expect(lines.slice(1, 3).map((line) => line.split(',', 6).join())).toEqual([
    'Place,Player,Played,Won,Average,Total',
    '1,민수,40,0,30,1200',
  ]);
  expect((await download(page, 'Share picture')).subarray(1, 4).toString()).toBe('PNG');

  await link(page, 'People').click();
  await button(page, '민수').click();
  await button(page, /^Merge into another/).click();
  await sheet(page).getByRole('button', { name: 'Hana' }).click();
  await expect(page.getByTestId('person')).toHaveCount(5);
  await button(page, 'Sora').click();
  await button(page, /^Split by evenings/).click();
  await page.getByRole('checkbox').last().check();
  await button(page, 'Save').click();
  await link(page, 'Back').click();
  await expect(standings(page).first()).toHaveText(/Hana.*41 hands.*\+1203/s);
  await expect(standings(page).last()).toHaveText(/Sora \(2\).*−100/s);
});

test('a club’s file brings the ledger to a phone that never meets the others, once', async ({ club }) => {
  const [keeper, far] = [await club.phone(), await club.phone()];
  await clubWithAHand(keeper);
  await button(keeper, 'Invite').click();
  const text = (await download(keeper, /^Send the ledger/)).toString();
  await link(far, 'Clubs').click();
  for (const [content, outcome] of [
    [text.replace('"points":15', '"points":21'), '1 entry in this file is damaged'],
    [text.slice(0, -9), 'cut off'],
    [text, 'Added'],
    [text, 'had all of it already'],
  ]) {
    await far.getByLabel('Add a member’s records').setInputFiles(asFile('club.json', content));
    await expect(far.getByTestId('ledger-outcome')).toContainText(outcome);
  }
  await far.getByTestId('club').click();
  await expect(standings(far).first()).toHaveText(/Sora.*\+6/s);
});

test('members exchange the ledger in their room, a guest gets none, and a dropped hand comes back', async ({
  club,
}) => {
  test.setTimeout(240_000);
  const [keeper, member, guest] = [await club.phone(), await club.phone(), await club.phone()];
  await clubWithAHand(keeper);
  await openAddress(member, await invitationOf(keeper));
  await button(member, 'Join the club').click();
  await expect(member.getByText('No hands yet')).toBeVisible();
  await button(keeper, 'Club room').click();
  const code = await keeper.getByTestId('room-code').innerText();
  await expect(keeper.getByTestId('room-rules')).toContainText('Standard');
  await button(member, 'Club room').click();
  await expect(members(keeper)).toHaveCount(2, { timeout: 30_000 });
  await rename(member, 'Jun');
  await Promise.all([joinRoom(guest, code), button(keeper, 'Accept').click()]);
  await expect(member.getByTestId('room-club')).toContainText('have the same ledger', { timeout: 20_000 });
  await expect(guest.getByTestId('room-club')).toHaveCount(0);

  await startMatch([keeper, member, guest]);
  await member.goto('about:blank');
  await switchOnAutoplay([keeper, guest]);
  await button(keeper, 'Let a bot play').click();
  await expect(table(keeper)).toHaveAttribute('data-state', 'over', { timeout: 120_000 });
  // A table that is still open would tell the result itself.
  for (const page of [keeper, guest]) {
    await button(page, 'Leave table').click();
    await page.getByTestId('room-code').waitFor();
    await page.reload();
  }
  await member.goto('./#/clubs');
  await member.getByTestId('club').click();
  await button(member, 'Club room').click();
  await expect(member.getByTestId('room-club')).toContainText('have the same ledger', { timeout: 40_000 });
  await follow(member, '#/history');
  await expect(member.getByTestId('history-entry')).toHaveCount(1);
  await follow(member, `#/groups/${code.replace(' ', '')}`);
  await expect(standings(member).filter({ hasText: 'Jun' })).toContainText('2 hands');

  await follow(guest, '#/clubs');
  await expect(guest.getByTestId('club')).toHaveText([/From rooms that you played in/]);
  await follow(guest, `#/room/${code.replace(' ', '')}`);
  await button(keeper, 'Invite a guest to the club').click();
  await sheet(keeper).getByRole('listitem').getByRole('button').click();
  await button(guest, 'Join the club').click();
  await expect(guest.getByTestId('room-club')).toContainText('have the same ledger', { timeout: 20_000 });
  await follow(guest, '#/clubs');
  await expect(guest.getByTestId('club')).toHaveText([/^Friday/]);
});

test('a second tab shows a hand at once, and rules that score differently get totals of their own', async ({
  club,
}) => {
  const page = await club.phone();
  await link(page, 'Score pad').click();
  await startPad(page, FIVE);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await addHand(page, 'Sora', 'spades', 14, 'Hana', 15);
  await expect(other.getByTestId('hand')).toHaveCount(1);
  await button(other, 'Table').click();
  await chooseRules(other, 'NTS');
  await button(other, 'Save').click();
  await addHand(other, 'Sora', 'spades', 14, 'Hana', 15);
  await expect(page.getByRole('rowheader', { name: /^Sora/ })).toHaveText([/\+10/, /\+6/]);
});
