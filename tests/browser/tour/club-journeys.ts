import { expect } from '@playwright/test';
import { makeClubFile } from '../../../src/lib/club/file';
import { SAMPLE_CLUB, sampleLedger } from '../../../scripts/bench/sample-club';
import { button, openAddress } from '../support/app';
import { addHand, asFile, invitationOf, link, seat, sheet, standings, startPad, tapAnswers } from '../support/club';
import { members, type Club } from '../support/room';
import type { Stop } from './journeys';

export const CLUB_JOURNEYS: Record<string, (club: Club, stop: Stop) => Promise<void>> = {
  async pad(club, stop) {
    const page = await club.phone();
    await link(page, 'Score pad').click();
    await seat(page, 'Mina, 민수, Jun, Sora, 小泰, Christopher');
    await stop(page, 'who');
    await startPad(page, 'Hana');
    await stop(page, 'empty');
    await button(page, 'Add a hand').click();
    const steps = {
      declarer: ['Sora'],
      contract: ['hearts', 14],
      out: ['Mina', 'Hana'],
      friend: ['Jun'],
      points: [16],
      score: ['Save'],
    };
    for (const [step, taps] of Object.entries(steps)) {
      await stop(page, step);
      await tapAnswers(page, ...taps);
    }
    await addHand(page, '민수', 'spades', 15, 'Jun', 'Sora', 'Secretly alone', 9);
    await button(page, /^1\. /).click();
    await stop(page, 'correct');
    await button(page, 'Remove this hand').click();
    await button(page, 'Undo').click();
    await expect(page.getByTestId('hand')).toHaveCount(2);
    await stop(page, 'scores');
  },

  async clubs(club, stop) {
    const page = await club.phone();
    const inSheet = async (name: string, tap: string | RegExp) => {
      await button(page, tap).first().click();
      await stop(page, name);
      await sheet(page).getByRole('button', { name: 'Close' }).click();
    };
    await link(page, 'Clubs').click();
    await page.getByText('A club keeps one ledger').waitFor();
    await stop(page, 'none');
    await inSheet('paste', 'Join a club');
    const file = await makeClubFile(SAMPLE_CLUB.id, SAMPLE_CLUB.key, sampleLedger(200, 12, Date.now())).text();
    await page.getByLabel('Add a member’s records').setInputFiles(asFile('club.json', file));
    await page.getByTestId('ledger-outcome').waitFor();
    await stop(page, 'list');
    await page.getByTestId('club').click();
    await page.getByTestId('evening').first().waitFor();
    await stop(page, 'standings');
    await inSheet('invite', 'Invite');
    await link(page, 'People').click();
    await page.getByTestId('person').first().click();
    await stop(page, 'person');
    await inSheet('split', /^Split by evenings/);
    await stop(page, 'people');
    await link(page, 'Back').click();
    await link(page, 'Club settings').click();
    await inSheet('season', 'New season');
    await stop(page, 'settings');
    await page
      .getByLabel('Bring in old totals')
      .setInputFiles(asFile('old.csv', 'Name,Total,Hands\nMina,120,40\nKai,-120,8'));
    await page.getByTestId('old-total').first().waitFor();
    await stop(page, 'totals');
    await button(page, 'Bring them in').click();
    await expect(standings(page)).toHaveCount(2);
    await link(page, 'Back').click();

    const member = await club.phone();
    await openAddress(member, await invitationOf(page));
    await button(member, 'Join the club').waitFor();
    await stop(member, 'invitation');
    await button(page, 'Club room').click();
    await expect(members(page)).toHaveCount(1);
    await page.getByTestId('room-club').scrollIntoViewIfNeeded();
    await stop(page, 'room');
  },
};
