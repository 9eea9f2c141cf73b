import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { OWNER, botsAt, sampleHand } from '../../../scripts/bench/sample-hands';
import { makeChallengeCode } from '../../../src/lib/practice/challenge-link';
import { BACKUP_FORMAT, BACKUP_VERSION } from '../../../src/lib/storage/backup/format';
import { button, openAddress, stored } from './app';
import { asFile } from './club';
import { answer, nextTurn } from './mighty';

/** Hands that `novice` played in the seat that each names. */
export const POOR_HANDS = JSON.parse(readFileSync('tests/fixtures/novice-hands.json', 'utf8'));

export const scores = (page: Page) => page.getByTestId('set-scores');
export const sharedText = (page: Page) => page.getByRole('dialog').last().getByRole('textbox').inputValue();

/** It opens by itself where nothing was marked. */
export async function openSummary(page: Page) {
  await page.getByTestId('stage').waitFor({ timeout: 120_000 });
  if (!(await page.getByRole('dialog', { name: 'Summary' }).isVisible())) await button(page, 'Every decision').click();
}

/** Taps the first thing that is allowed, to the result. */
export async function playByHand(page: Page) {
  for (let turn = await nextTurn(page); turn !== 'result'; turn = await nextTurn(page)) await answer(page, turn);
}

export function challengeAddress(name: string, hand = POOR_HANDS[0].hand) {
  return `./#/challenge/${makeChallengeCode({ name, avatar: 'owl' }, [hand])}`;
}

/** Gives the profile a history of hands that a novice played without help. */
export async function importPoorHands(page: Page, count: number) {
  const hands = POOR_HANDS.slice(0, count).map(({ hand: record, scores }, at) =>
    sampleHand(
      { record, scores },
      {
        matchId: `poor${at}`,
        players: botsAt('club').toSpliced(record.seat, 0, OWNER),
        ownSeats: [record.seat],
        finishedAt: Date.now() - 60_000 * (count - at),
      },
    ),
  );
  const backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    profile: OWNER.id,
    profiles: { [OWNER.id]: OWNER },
    hands,
  };
  await openAddress(page, './#/history');
  await page.getByLabel('Import backup').setInputFiles(asFile('backup.json', JSON.stringify(backup)));
  await expect.poll(() => stored(page, 'hands')).toHaveLength(count);
}
