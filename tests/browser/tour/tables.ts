import type { Page } from '@playwright/test';
import type { State } from '../../../src/lib/games/mighty/state';
import { SURE_HAND } from '../../support/sure-hand';
import { button } from '../support/app';
import { isMidHand, positionWhere, sitAt, standardAt, watchPosition } from '../support/mighty-positions';
import type { Club } from '../support/room';
import type { Stop } from './journeys';

const SIZES = [2, 3, 4, 6, 7];
const isLastToBid = ({ phase, calls, layout, bid }: State) =>
  phase === 'auction' && calls.length >= layout.seats - 1 && bid > 0;
const isIn = (phase: State['phase']) => (state: State) => state.phase === phase;

async function sitWhere(page: Page, rules: object, isWanted: (state: State) => boolean) {
  await sitAt(page, positionWhere(rules, isWanted));
  await page.locator('[data-testid=prompt] .urgent').waitFor();
}

async function inSheet(page: Page, stop: Stop, name: string) {
  await page.getByRole('dialog').waitFor();
  await stop(page, name);
  await page.keyboard.press('Escape');
}

/** Mighty's table at the sizes and under the options that change what it shows. */
export const TABLE_JOURNEYS: Record<string, (club: Club, stop: Stop) => Promise<void>> = {
  async sizes(club, stop) {
    const page = await club.phone();
    for (const seats of SIZES) {
      await sitWhere(page, standardAt(seats), isLastToBid);
      await stop(page, `auction-${seats}`);
      await sitWhere(page, standardAt(seats), isMidHand);
      await stop(page, `trick-${seats}`);
    }
    await page.getByTestId('pile').first().click();
    await inSheet(page, stop, 'captured');
    for (const seats of [2, 7]) {
      await watchPosition(page, positionWhere(standardAt(seats), isIn('over')), 0);
      await page.getByText('Auction and tricks').click();
      await stop(page, `result-${seats}`);
    }
  },

  async 'draft and kill'(club, stop) {
    const page = await club.phone();
    await sitWhere(page, standardAt(2), ({ takes }) => takes.length === 17);
    await stop(page, 'draft');
    await sitWhere(page, standardAt(6), isIn('kill'));
    await stop(page, 'kill');
    await sitWhere(page, standardAt(7), ({ phase, kills, out }) => phase === 'kill' && kills.length === 2 && out > 0);
    await stop(page, 'second-kill');
    await button(page, 'Any card').click();
    await inSheet(page, stop, 'any-card');
    await sitWhere(page, standardAt(7), isIn('discard'));
    await stop(page, 'pool');
    for (const extraSeats of ['kill', 'sitOut']) {
      const position = positionWhere(standardAt(6, { extraSeats }), isMidHand);
      await watchPosition(page, position, Math.log2(position.state.out));
      await page.getByTestId('out-of-hand').waitFor();
      await stop(page, `out-${extraSeats}`);
    }
    await watchPosition(page, positionWhere(standardAt(7), isLastToBid), 0);
    await page.getByRole('switch', { name: 'All cards' }).click();
    await stop(page, 'open-hands');
  },

  async options(club, stop) {
    const page = await club.phone();
    await sitWhere(page, { preset: 'gshs' }, isIn('discard'));
    await stop(page, 'four-discards');
    await sitWhere(page, { preset: 'gshs', friendByTrick: 'firstOrLast' }, isIn('friend'));
    await stop(page, 'every-friend');
    await button(page, /^A player/).click();
    await inSheet(page, stop, 'friend-by-seat');
    await sitWhere(page, { preset: 'sinchon' }, isMidHand);
    await stop(page, 'hidden-points');
    await button(page, 'Menu').click();
    await button(page, 'Auction and tricks').click();
    await page.getByTestId('tricks').waitFor();
    await stop(page, 'hidden-tricks');
    await sitAt(page, { record: SURE_HAND });
    await button(page, /^Claim/).waitFor();
    await stop(page, 'claim');
    await button(page, /^Claim/).click();
    await button(page, 'Review').waitFor();
    await stop(page, 'run');
  },
};
