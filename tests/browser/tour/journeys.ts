import { expect, type Page } from '@playwright/test';
import { button, chooseAtHome, openAddress, quickenTimers, seedRandomness, table } from '../support/app';
import { giveUpRun, pickFirst, surrender } from '../support/draft';
import { dialog, nextQuestion, startDuel, tapUntil } from '../support/duel';
import { findOption, saveFriday, startRules } from '../support/house';
import { coach, followCoach, lessonEnd, nextWish } from '../support/lessons';
import { CARD_CORNER, answer, autoplayToResult, playUntil, startMighty } from '../support/mighty';
import { offerPairing, pairCode, pasteCode } from '../support/pairing';
import {
  createRoom,
  joinRoom,
  members,
  rename,
  startMatch,
  switchOnAutoplay,
  typeCode,
  type Club,
} from '../support/room';

/** Looks at a screen, and leaves the page as it found it: in English, at the same size. */
export type Stop = (page: Page, name: string) => Promise<void>;

const BACKUP = 'tests/fixtures/store-backup-v1.json';

/** The first hand has no point card. */
const WEAK_FIRST = [
  'S2 S3 S4 D2 D3 D4 H2 H3 C2 C3',
  'SA SK SQ SJ S9 S8 S7 S6 S5 JK',
  'DA DK DQ DJ D9 D8 D7 D6 D5 C4',
  'HA HK HQ HJ H9 H8 H7 H6 H5 H4',
  'CA CK CQ CJ CT C9 C8 C7 C6 C5',
];

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export const alone = (club: Club, seed = 1) =>
  club.phone({
    async prepare(context) {
      await quickenTimers(context, 4);
      await seedRandomness(context, seed);
    },
  });

/** Taps through these buttons to a sheet, stops there, and closes it. */
export async function inSheet(page: Page, stop: Stop, name: string, ...taps: (string | RegExp)[]) {
  for (const tap of taps) await button(page, tap).last().click();
  await dialog(page).last().waitFor();
  await stop(page, name);
  await closeSheets(page);
}

async function closeSheets(page: Page) {
  for (let open = await dialog(page).count(); open > 0; open = await dialog(page).count()) {
    await page.keyboard.press('Escape');
    await expect.poll(() => dialog(page).count()).toBeLessThan(open);
  }
}

export async function visit(page: Page, stop: Stop, name: string, address: string, ready = 'main h1') {
  await openAddress(page, `./#/${address}`);
  await page.locator(ready).first().waitFor();
  await stop(page, name);
}

/** Between them, these reach every screen once. */
export const JOURNEYS: Record<string, (club: Club, stop: Stop) => Promise<void>> = {
  async home(club, stop) {
    const page = await alone(club);
    await button(page, 'Play Mighty').waitFor();
    await stop(page, 'newcomer');
    await button(page, 'I know the games').click();
    await startMighty(page);
    await playUntil(page, 'bid');
    await visit(page, stop, 'unfinished', '', '[data-testid=unfinished]');
    await visit(page, stop, 'settings', 'settings');
    await visit(page, stop, 'missing', 'nowhere');
  },

  async mighty(club, stop) {
    const page = await alone(club);
    await chooseAtHome(page, 'Mighty', 'Standard');
    await startMighty(page);
    await playUntil(page, 'bid');
    await stop(page, 'auction');
    await button(page, 'Higher bids').click();
    await button(page, '20').click();
    await answer(page, 'bid', true);
    await playUntil(page, 'exchange');
    await page.locator('[data-card]').first().click(CARD_CORNER);
    await stop(page, 'exchange');
    await page.locator('[data-card]').first().click(CARD_CORNER);
    await playUntil(page, 'friend');
    await stop(page, 'friend');
    await inSheet(page, stop, 'any-card', /^Any card/);
    await playUntil(page, 'card');
    await answer(page, 'card');
    await playUntil(page, 'card');
    await stop(page, 'trick');
    await button(page, 'Hint').click();
    await dialog(page).getByRole('listitem').first().waitFor({ timeout: 60_000 });
    await inSheet(page, stop, 'hint');
    await inSheet(page, stop, 'menu', 'Menu');
    await inSheet(page, stop, 'cards-out', 'Menu', 'Cards still out');
    await inSheet(page, stop, 'rules', 'Menu', 'Rules and glossary');
    await autoplayToResult(page);
    await button(page, 'Review').waitFor();
    await stop(page, 'result');
  },

  async redeal(club, stop) {
    const page = await alone(club);
    for (const [panel, seats, moves] of [
      ['throwIn', WEAK_FIRST, []],
      ['bid', [...WEAK_FIRST.slice(1), WEAK_FIRST[0]], ['redeal']],
    ] as const) {
      const record = { game: 'mighty', rules: 'nts', dealer: 4, hands: seats, kitty: 'ST DT HT', moves };
      await openAddress(page, './#/history');
      await button(page, 'Menu').click();
      const file = { name: 'hand.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
      await page.getByLabel('Open a game file').setInputFiles(file);
      await page.getByRole('slider').fill(String(moves.length));
      await button(page, 'Play from here').click();
      await page.locator(`[data-panel=${panel}] .btn.go:enabled`).waitFor();
      await stop(page, moves.length === 0 ? 'asked' : 'run');
    }
  },

  async duel(club, stop) {
    const page = await alone(club);
    for (const [preset, ...moments] of [
      ['Classic', 'card', 'board'],
      ['Basic', 'aim'],
    ]) {
      const unseen = new Set(moments);
      const look = async (moment: string) => {
        const isBare = moment === 'board' && (await page.locator('.zone button').count()) < 6;
        if (!isBare && unseen.delete(moment)) await stop(page, moment);
      };
      // A duel can be over before its board has filled.
      for (let duels = 0; duels < 8 && unseen.size > 0; duels++) {
        await page.goto('about:blank');
        await startDuel(page, preset);
        await tapUntil(page, () => unseen.size === 0, look);
      }
      expect([...unseen]).toEqual([]);
    }
    await tapUntil(page, (asked) => asked === 'act');
    await inSheet(page, stop, 'log', /^Log/);
    await inSheet(page, stop, 'piles', /^You: /);
    await button(page, 'Menu').click();
    await button(page, 'Surrender').click();
    await stop(page, 'surrender');
    await dialog(page).last().getByRole('button', { name: 'Surrender' }).click();
    expect(await nextQuestion(page)).toBe('over');
    await button(page, 'Review').waitFor();
    await stop(page, 'result');
  },

  async 'one-phone'(club, stop) {
    const page = await alone(club);
    await page.locator('a[href="#/duel"]').click();
    await page.locator('a[href$=one-phone]').click();
    await page.locator('footer .btn').waitFor();
    await stop(page, 'players');
    await page.locator('footer .btn').click();
    await page.getByTestId('cover').waitFor();
    await stop(page, 'cover');
  },

  async decks(club, stop) {
    const page = await alone(club);
    await visit(page, stop, 'shelf', 'decks');
    await page.getByRole('radio', { name: 'Speed' }).check();
    await button(page, 'New deck').click();
    await button(page, 'Paste a list').click();
    await page.getByRole('textbox', { name: 'Deck list' }).fill('3 Razorfin\nFloe Baer x3\n2 Rockslide\n3 Tailwind');
    await stop(page, 'paste');
    await button(page, 'Use it').click();
    await button(page, 'Use 11 cards').click();
    await stop(page, 'builder');
    await inSheet(page, stop, 'share', 'Share');
    await button(page, 'Search and filters').click();
    await page.getByRole('searchbox').fill('destroy');
    await stop(page, 'search');
    await button(page, 'Search and filters').click();
    await button(page, 'Fill up').click();
    await stop(page, 'filled');
    await inSheet(page, stop, 'sample-hand', 'Sample hand');
    await visit(page, stop, 'free-duel', 'duel/free');
  },

  async draft(club, stop) {
    const page = await alone(club);
    await visit(page, stop, 'intro', 'duel/draft');
    await button(page, 'Start a draft').click();
    await stop(page, 'boss');
    await pickFirst(page, 2);
    await stop(page, 'offer');
    await inSheet(page, stop, 'picks', 'Your picks');
    await pickFirst(page);
    await stop(page, 'deck');
    await button(page, 'Play duel 1').click();
    await surrender(page);
    await stop(page, 'result');
    await button(page, 'Deck').click();
    await giveUpRun(page);
    await stop(page, 'over');
  },

  async learning(club, stop) {
    const page = await alone(club);
    const until = (selector: string) => followCoach(page, () => page.locator(selector).first().isVisible());
    await openAddress(page, './#/learn/tricks');
    await until('[data-step="4"]');
    await stop(page, 'trick');
    await followCoach(page);
    await lessonEnd(page).waitFor();
    await stop(page, 'done');
    await visit(page, stop, 'list', 'learn');
    await button(page, 'Play with the coach').click();
    await nextWish(page);
    await stop(page, 'first-hand');
    await openAddress(page, './#/learn/mighty');
    await until('.ways');
    await stop(page, 'joker-suit');
    await openAddress(page, './#/learn/friend');
    await until('[data-step="1"]');
    await stop(page, 'kitty');
    await openAddress(page, './#/learn/tributes');
    await until('[data-pick]');
    await stop(page, 'tribute');
    await openAddress(page, './#/learn/chains');
    await until('[data-step="5"]');
    await expect(coach(page)).toContainText('chain');
    await stop(page, 'chain');
    await visit(page, stop, 'rules', 'rules/duel', '[data-testid=rules]');
    await page.getByLabel('Game').selectOption('Mighty');
    await page.getByText('5 play.').waitFor();
    await page.getByRole('radio', { name: 'Glossary' }).check();
    await stop(page, 'glossary');
  },

  async house(club, stop) {
    const page = await alone(club);
    await startRules(page, 'duel', 'Classic', 'Blitz');
    await stop(page, 'duel-editor');
    await startRules(page, 'mighty', 'Standard', 'Friday');
    await (await findOption(page, 'noTrump')).getByRole('switch').click();
    await button(page, 'Save').click();
    await page.getByRole('alert').waitFor();
    await stop(page, 'contradiction');
    await saveFriday(page);
    await page.getByTestId('house-rules').waitFor();
    await stop(page, 'shelf');
    await page.getByTestId('house-rules').getByRole('button').first().click();
    await inSheet(page, stop, 'set');
    await visit(page, stop, 'home', '', 'text=Friday');
  },

  async network(club, stop) {
    const page = await club.phone();
    await visit(page, stop, 'settings', 'network', '#broker');
    await button(page, 'Test my connection').click();
    await button(page, 'Start the test').click();
    await page.getByText('on almost any network').waitFor();
    await stop(page, 'test');

    const member = await club.phone();
    await createRoom(member);
    const offer = await offerPairing(member);
    await stop(member, 'pairing-offer');
    await visit(page, stop, 'pairing', 'pair');
    await pasteCode(page, offer);
    await pairCode(page);
    await stop(page, 'pairing-answer');
  },

  async room(club, stop) {
    const [host, guest] = [await club.phone(), await club.phone()];
    await typeCode(guest, '123');
    await guest.getByText('A room code has eight digits').waitFor();
    await stop(guest, 'bad-code');
    const code = await createRoom(host);
    // The longest of the names that a player is given.
    await rename(host, 'Penguin');
    await stop(host, 'alone');
    await joinRoom(guest, code);
    await rename(guest, 'Mina');
    await expect(members(host)).toHaveCount(2);
    await stop(guest, 'guest');
    await inSheet(host, stop, 'invite', 'Share');
    await host.getByTestId('room-rules').click();
    await inSheet(host, stop, 'terms');
    await members(host).filter({ hasText: 'Mina' }).click();
    await inSheet(host, stop, 'member');
    await inSheet(host, stop, 'find', 'Find a game');
    await button(guest, 'Chat').click();
    await guest.getByLabel('Message').fill('One more hand?');
    await guest.keyboard.press('Enter');
    await inSheet(guest, stop, 'chat');
    await members(guest).first().click();
    await button(guest, 'Challenge to a duel').click();
    await button(guest, 'Challenge').click();
    await button(host, 'Accept').waitFor();
    await stop(host, 'challenge');
    await closeSheets(host);
    await closeSheets(guest);
    await startMatch([host, guest]);
    await stop(guest, 'table');
    await button(guest, 'Menu').click();
    await button(guest, 'Rules and glossary').click();
    await expect(guest.getByTestId('rules')).toContainText('from 11 to 20');
    await closeSheets(guest);
    await switchOnAutoplay([host, guest]);
    await guest.getByText('Deal verified').waitFor({ timeout: 120_000 });
    await stop(guest, 'result');
    await button(host, 'Play again').click();
    await expect(guest.locator('[data-card]')).toHaveCount(10);
    await host.close();
    await expect(table(guest)).toHaveAttribute('data-state', 'paused', { timeout: 30_000 });
    await stop(guest, 'paused');
  },

  async backup(club, stop) {
    const page = await alone(club);
    await openAddress(page, './#/settings');
    await page.getByLabel('Your name').fill('Bartholomew Kingsley');
    await link(page, 'History and backup').click();
    await page.getByLabel('Import backup').setInputFiles(BACKUP);
    await dialog(page).waitFor();
    await stop(page, 'whose');
    await button(page, /^Someone else/).click();
    await page.getByTestId('backup-outcome').waitFor();
    await inSheet(page, stop, 'export', 'Export backup');
    await button(page, 'Menu').click();
    await button(page, 'Move to a new phone').click();
    await stop(page, 'move');
  },

  async history(club, stop) {
    const page = await alone(club);
    const entries = page.getByTestId('history-entry');
    await visit(page, stop, 'empty', 'history', 'text=No games yet');
    await page.getByLabel('Import backup').setInputFiles(BACKUP);
    await expect(entries).toHaveCount(8);
    await stop(page, 'imported');
    await inSheet(page, stop, 'filter', 'Filter');
    await inSheet(page, stop, 'backup', 'Menu');
    await inSheet(page, stop, 'details', 'Details');
    for (const [name, isDuel] of [
      ['replay', false],
      ['duel-replay', true],
    ] as const) {
      await entries
        .filter(isDuel ? { hasText: 'Duel' } : { hasNotText: 'Duel' })
        .first()
        .getByRole('link')
        .click();
      await page.getByRole('slider').fill('22');
      await page.getByRole('switch', { name: 'All cards' }).setChecked(true);
      await stop(page, name);
      await openAddress(page, './#/history');
    }
    await page.getByTestId('history-match').last().click();
    await page.getByRole('table', { name: 'Score sheet' }).waitFor();
    await stop(page, 'match');
    await openAddress(page, './#/history');
    await link(page, 'Statistics').click();
    await page.getByRole('table', { name: 'Head to head' }).waitFor();
    await stop(page, 'statistics');
    await visit(page, stop, 'groups', 'groups', '[data-testid=club]');
    await page.getByTestId('club').click();
    await page.getByTestId('standing').first().waitFor();
    await stop(page, 'group');
    await page.getByTestId('evening').click();
    await page.getByRole('table', { name: 'Score sheet' }).waitFor();
    await stop(page, 'evening');
  },
};
