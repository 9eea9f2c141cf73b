import { expect, type Page } from '@playwright/test';
import { dailyDeals } from '../../src/lib/games/mighty/daily';
import DRILLS from '../../src/lib/ui/games/mighty/coach/drills.json' with { type: 'json' };
import { button, cardsHeld, openAddress, quickenTimers, stored } from './support/app';
import { link } from './support/club';
import { CARD_CORNER, autoplayToResult, nextTurn, tapAnswer } from './support/mighty';
import { POOR_HANDS, challengeAddress, importPoorHands, playByHand, scores, sharedText } from './support/practice';
import { test, type Club } from './support/room';

const DAY = '2027-03-14';

const phoneOn = (club: Club, day = DAY, installed = false) =>
  club.phone({
    installed,
    async prepare(context) {
      await context.clock.setSystemTime(`${day}T12:00`);
      await quickenTimers(context, 4);
    },
  });

const rowsOf = async (page: Page) =>
  (await scores(page).locator('tbody tr').allInnerTexts()).map((row) => row.trim().split(/\s+/).slice(2));
const signed = (score: number) => (score > 0 ? `+${score}` : score < 0 ? `−${-score}` : '0');
const movesPlayed = async (page: Page) =>
  (await stored(page, 'hands')).map(({ record }) => (record as { moves: string[] }).moves);

async function expectDeal(page: Page, { hands, seat }: ReturnType<typeof dailyDeals>[number]) {
  const dealt = (hands as string[])[seat].split(' ').sort();
  await expect.poll(async () => (await cardsHeld(page)).sort()).toEqual(dealt);
}

test('the daily deals are played offline, once each, and give a streak and a text that spoils nothing', async ({
  club,
}) => {
  test.slow();
  const page = await phoneOn(club, DAY, true);
  await page.context().setOffline(true);
  await page.reload();
  await link(page, 'Daily deals').click();
  await button(page, 'Play').dblclick();
  for (const [at, deal] of dailyDeals(DAY).entries()) {
    await expectDeal(page, deal);
    if (at === 0) {
      await page.goBack();
      await button(page, 'Play').click();
      await page.reload();
      await playByHand(page);
    } else await autoplayToResult(page);
    await button(page, 'Go on').click();
  }
  await expect(button(page, 'Share')).toBeEnabled({ timeout: 90_000 });
  await expect(button(page, 'Play')).toBeHidden();
  expect((await rowsOf(page)).map(([own]) => own.endsWith('*'))).toEqual([false, true, true, true, true]);
  await expect(page.getByRole('link', { name: /14 Mar 2027, finished$/ })).toBeVisible();
  await expect(page.getByRole('definition').first()).toHaveText('1');
  await button(page, 'Share').click();
  expect(await sharedText(page)).toMatch(
    /^Pocket Table · Daily deals 2027-03-14\n[🔻⬜🟢]{5} [+−]?\d+ against the expert \(With help\)\nhttp\S+$/u,
  );

  await page.context().clock.setSystemTime('2027-03-16T12:00');
  await openAddress(page, './#/daily');
  await expect(page.getByRole('definition')).toHaveText(['0', '1', '–']);
  await openAddress(page, './#/daily/2027-03-20');
  await expect(page.getByRole('status')).toHaveText('That day’s deals are not out yet.');

  await openAddress(page, './#/settings');
  await button(page, /^Add a profile/).click();
  await expect.poll(() => stored(page, 'profiles')).toHaveLength(2);
  await openAddress(page, `./#/daily/${DAY}`);
  await expect(button(page, 'Play')).toBeVisible();
});

test('the same play meets the same answers on another phone', async ({ club }) => {
  const pages = [await phoneOn(club), await phoneOn(club)];
  for (const page of pages) {
    await link(page, 'Daily deals').click();
    await button(page, 'Play').click();
    await playByHand(page);
    await expect.poll(() => movesPlayed(page)).toHaveLength(1);
  }
  expect(await movesPlayed(pages[1])).toEqual(await movesPlayed(pages[0]));
});

test('a hand goes to a friend, who plays it unspoiled and sends theirs back', async ({ club }) => {
  const [sender, friend] = [await phoneOn(club), await phoneOn(club)];
  await importPoorHands(sender, 1);
  await openAddress(sender, './#/history/poor0');
  await button(sender, /^Challenge a friend/).click();
  const linkIn = async (page: Page) => (await sharedText(page)).split('\n')[1];
  await openAddress(friend, await linkIn(sender));
  await expect(friend.getByText('Against Hana')).toBeVisible();
  expect(await rowsOf(friend)).toEqual([['–', '–', '–']]);

  await button(friend, 'Play').click();
  await expectDeal(friend, POOR_HANDS[0].hand);
  await playByHand(friend);
  await button(friend, 'Go on').click();
  await expect(scores(friend).locator('tfoot .num')).toHaveCount(3, { timeout: 60_000 });
  const [[theirs, hers, par]] = await rowsOf(friend);
  const { hand, scores: sent } = POOR_HANDS[0];
  expect(hers).toBe(signed(sent[hand.seat]));
  await button(friend, 'Send yours back').click();

  // Opened twice, it is still one answer.
  for (let times = 0; times < 2; times++) {
    await openAddress(sender, await linkIn(friend));
    await expect.poll(() => rowsOf(sender), { timeout: 60_000 }).toEqual([[hers, theirs, par]]);
  }
  await button(sender, 'Deal 1').click();
  await expect(sender.getByTestId('side-by-side').locator('.own').last()).toBeVisible();
  await expect(sender.getByTestId('side-by-side').locator('.wins')).toHaveCount(20);
  await sender.keyboard.press('Escape');
  await button(sender, 'Remove the challenge').click();
  await sender.getByRole('dialog').getByRole('button', { name: 'Remove the challenge' }).click();
  await expect(sender.getByText(/^Send any hand/)).toBeVisible();
});

test('a challenge’s deal that is thrown in scores nothing, and a cut link says so', async ({ club }) => {
  const page = await phoneOn(club);
  await openAddress(page, challengeAddress('Mina').slice(0, -30));
  await expect(page.getByRole('status')).toContainText(/link/);

  const hands = [
    'S2 S3 S4 D2 D3 D4 H2 H3 C2 C3',
    'SA DK HQ CJ S9 D8 H7 C6 S5 JK',
    'DA HK CQ SJ D9 H8 C7 S6 D5 C4',
    'HA CK SQ DJ H9 C8 S7 D6 H5 H4',
    'CA SK DQ HJ CT C9 S8 D7 H6 C5',
  ];
  const hand = {
    version: 1,
    game: 'mighty',
    rules: 'standard',
    dealer: 4,
    hands,
    kitty: 'ST DT HT',
    moves: ['redeal'],
  };
  await openAddress(page, challengeAddress('Mina', { ...hand, seat: 0, helped: false }));
  await button(page, 'Play').click();
  expect(await nextTurn(page)).toBe('throwIn');
  await page.getByTestId('actions').locator('.btn').last().click();
  await expect.poll(async () => (await rowsOf(page))[0]?.slice(0, 2)).toEqual(['0', '0']);
  await expect.poll(() => stored(page, 'matches')).toEqual([]);
  await button(page, 'Deal 1').click();
  await expect(page.getByTestId('side-by-side')).toContainText('Redeal');
});

test('hands are reviewed while the app is idle, unless that is switched off, and mistakes come back', async ({
  club,
}) => {
  test.slow();
  const page = await phoneOn(club);
  await importPoorHands(page, 5);
  await openAddress(page, './#/stats');
  const [skill, background] = [page.getByTestId('skill'), page.getByRole('switch', { name: 'Automatic reviews' })];
  await expect(skill).toContainText(/Reviewing: \d of \d/);
  await background.click();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('expert'))).toHaveLength(0);
  await expect(skill).not.toContainText('over your last 5');
  await background.click();
  await expect(skill).toContainText('over your last 5', { timeout: 120_000 });
  await expect(link(page, /^Weakest: /)).toBeVisible();

  await openAddress(page, './#/practice');
  const due = Number((await link(page, /^Solve/).innerText()).match(/\d+/)![0]);
  await link(page, /^Solve/).click();
  // A plan is an exchange and then a friend.
  const turn = await nextTurn(page);
  await tapAnswer(page, turn);
  if (turn === 'exchange') await tapAnswer(page, 'friend');
  await expect(page.getByText(/^Comes back on 1[57] Mar/)).toBeVisible();
  await link(page, 'Close').click();
  await expect(link(page, /^Solve/)).toContainText(String(due - 1));
});

test('a drill takes the best card as right and the tempting one as wrong', async ({ club }) => {
  const page = await phoneOn(club);
  const [first, second] = DRILLS.filter(({ skill }) => skill === 'defending');
  async function play(move: string) {
    await nextTurn(page);
    const [card, suit] = move.split(' ');
    for (let taps = 0; taps < 2; taps++) await page.locator(`[data-card="${card}"]`).click(CARD_CORNER);
    if (suit) await page.locator('.ways button').nth('SDHC'.indexOf(suit)).click();
  }
  await openAddress(page, './#/practice/defending');
  await play(first.best[0]);
  await expect(page.getByRole('heading', { name: 'Right' })).toBeVisible();
  await button(page, 'Next').click();
  await play(second.worse[0]);
  await expect(page.getByRole('heading', { name: 'Not the best' })).toBeVisible();
  await expect(page.locator('[data-mark=better]')).toHaveAttribute('data-card', second.best[0].split(' ')[0]);
  await link(page, 'Close').click();
  await expect(link(page, /^Defending/)).toContainText('1/12');
  await expect(page.getByText(/^None is due. The next comes back on 15 Mar/)).toBeVisible();
});
