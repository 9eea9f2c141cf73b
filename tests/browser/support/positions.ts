import { expect, type Page } from '@playwright/test';
import { makeLinkCode } from '../../../src/lib/records/shared-game';
import { button, openAddress } from './app';

/** Seat 0 has won the bidding, and is to discard. */
export const EXCHANGE = {
  game: 'mighty',
  rules: 'nts',
  dealer: 4,
  hands: [
    'SA SK SQ SJ S2 S3 H2 H3 D2 C2',
    'S4 S5 HA HK H4 H5 D3 D4 C3 C4',
    'S6 S7 HQ HJ H6 H7 D5 D6 C5 C6',
    'S8 S9 DA DK H8 H9 D7 D8 C7 C8',
    'ST HT DQ DJ DT CA CK CQ CJ CT',
  ],
  kitty: 'D9 C9 JK',
  moves: ['bid S 13', 'pass', 'pass', 'pass', 'pass'],
};

/** A classic duel that seat 0 begins, with these cards on top of the decks, and each seat's fusion monsters. */
export function duelWith(tops: [string, string], moves: string[], extra: string[][] = [[], []]) {
  const decks = tops.map((top) => Array.from({ length: 40 }, (_, index) => top.split(' ')[index] ?? 'kiln-newt'));
  return { game: 'duel', rules: 'classic', first: 0, decks, extra, moves };
}

/** Shows the end of an unfinished record in a replay. */
export async function openAtEnd(page: Page, record: { moves: string[] }) {
  await openAddress(page, `./#/replay/${makeLinkCode({ ...record, seat: 0 })}`);
  await expect(button(page, 'Play from here')).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByTestId('replay')).toHaveAttribute('data-step', String(record.moves.length));
}

/** Takes seat 0 from there, against bots. */
export async function playFrom(page: Page, record: { moves: string[] }) {
  await openAtEnd(page, record);
  await button(page, 'Play from here').click();
  await expect(page.getByTestId('replay')).toHaveCount(0);
  await expect(page.locator('[data-card]').first()).toBeVisible();
}
