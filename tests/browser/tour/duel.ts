import { button } from '../support/app';
import { dock } from '../support/duel';
import { CROWDED, TRAPPED } from '../support/duel-positions';
import { openAtEnd, playFrom } from '../support/positions';
import type { Club } from '../support/room';
import type { Stop } from './journeys';

/** The Duel's board at its fullest. */
export const DUEL_JOURNEYS: Record<string, (club: Club, stop: Stop) => Promise<void>> = {
  async effects(club, stop) {
    const page = await club.phone();
    await openAtEnd(page, CROWDED);
    await stop(page, 'replay');
    await playFrom(page, CROWDED);
    await stop(page, 'crowded');
    await page.locator('[data-card=hive-empress]').click();
    await stop(page, 'three-ways');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Solstice Priest/ }).click();
    await stop(page, 'attack-or-effect');
    await button(page, 'Effect').click();
    await button(page, 'Choose').click();
    await dock(page).getByText('Material 1 of 2').waitFor();
    await stop(page, 'material');
    await playFrom(page, TRAPPED);
    await stop(page, 'chain');
  },
};
