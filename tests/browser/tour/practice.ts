import { expect } from '@playwright/test';
import { button, openAddress } from '../support/app';
import { link } from '../support/club';
import { startDuel } from '../support/duel';
import { autoplayToResult, nextTurn, tapAnswer } from '../support/mighty';
import { challengeAddress, importPoorHands, openSummary, scores } from '../support/practice';
import type { JOURNEYS } from './journeys';

/** Daily deals, challenges, the review, the measure of skill and the drills. */
export const PRACTICE_JOURNEYS: typeof JOURNEYS = {
  async daily(club, stop) {
    const page = await club.phone();
    await link(page, 'Daily deals').click();
    await scores(page).waitFor();
    await stop(page, 'fresh');
    await openAddress(page, challengeAddress('Wolfgang Amadeus'));
    await button(page, 'Play').click();
    await autoplayToResult(page);
    await button(page, 'Go on').click();
    await expect(scores(page).locator('tfoot .num')).toHaveCount(3, { timeout: 60_000 });
    await stop(page, 'challenge');
    await button(page, 'Deal 1').click();
    await page.getByTestId('side-by-side').waitFor();
    await stop(page, 'side-by-side');
    await button(page, 'Close').click();
    await button(page, 'Send yours back').click();
    await page.getByRole('textbox').waitFor();
    await stop(page, 'send');
  },

  async coach(club, stop) {
    const page = await club.phone();
    await importPoorHands(page, 7);
    await openAddress(page, './#/stats');
    await expect(page.getByTestId('skill')).toContainText('over your last 7', { timeout: 120_000 });
    await page.getByTestId('skill').scrollIntoViewIfNeeded();
    await stop(page, 'skill');
    await openAddress(page, './#/history/poor0/1');
    await button(page, 'Menu').click();
    await button(page, 'Review').click();
    await page.getByTestId('explanation').waitFor();
    await stop(page, 'review');
    await button(page, /^Show a likely line/)
      .first()
      .click();
    await page.getByTestId('stage').getByRole('slider').fill('7');
    await stop(page, 'line');
    await openSummary(page);
    await stop(page, 'summary');
    await openAddress(page, './#/practice');
    await link(page, /^Solve/).waitFor();
    await stop(page, 'practice');
    await link(page, /^Defending/).click();
    const turn = await nextTurn(page);
    await stop(page, 'drill');
    await tapAnswer(page, turn);
    await page.getByTestId('explanation').waitFor();
    await stop(page, 'drill-answered');
  },

  async 'duel-review'(club, stop) {
    const page = await club.phone();
    await startDuel(page, 'Speed');
    await autoplayToResult(page);
    await button(page, 'Review').click();
    await openSummary(page);
    await page.getByTestId('verdict').nth(2).click();
    await stop(page, 'decision');
  },
};
