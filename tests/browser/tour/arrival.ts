import { button, chosenLine, openAddress } from '../support/app';
import { findOption } from '../support/house';
import { createRoom, joinRoom, members } from '../support/room';
import type { JOURNEYS } from './journeys';

/** Choosing a game at home, and coming to a room as a newcomer. */
export const ARRIVAL_JOURNEYS: typeof JOURNEYS = {
  async setup(club, stop) {
    const page = await club.phone();
    await chosenLine(page, 'Mighty').click();
    await page.getByRole('radio', { name: '7', exact: true }).check();
    await stop(page, 'mighty');
    await button(page, 'Schools and regions').click();
    await page.getByText('Sinchon, Yonsei').click();
    await stop(page, 'schools');
    await button(page, 'Use these rules').click();
    await button(page, 'Change these').click();
    await page.getByRole('searchbox').waitFor();
    await stop(page, 'editor');
    await (await findOption(page, 'throwInAlso')).scrollIntoViewIfNeeded();
    await stop(page, 'grounds');
    await openAddress(page, './');
    await chosenLine(page, 'Duel').click();
    await button(page, 'Done').waitFor();
    await stop(page, 'duel');
  },

  async invited(club, stop) {
    const host = await club.phone();
    const code = await createRoom(host);
    const guest = await club.phone();
    await joinRoom(guest, code);
    await stop(guest, 'welcome');
    await button(guest, /One-minute primer/).click();
    for (let page = 0; page < 2; page++) await button(guest, 'Next').click();
    await stop(guest, 'primer');
    await members(host).nth(1).waitFor();
    await host.getByTestId('table-size').scrollIntoViewIfNeeded();
    await stop(host, 'offer');
    await host.getByTestId('room-rules').click();
    await host.getByRole('dialog').getByRole('radio', { name: '7', exact: true }).check();
    await button(host, 'Close').click();
    await stop(host, 'seven');
  },
};
