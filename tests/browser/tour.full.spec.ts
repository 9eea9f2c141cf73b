import { expect } from '@playwright/test';
import { expectAccessible, stillness } from './support/access';
import { speak } from './support/app';
import { test } from './support/room';
import { ARRIVAL_JOURNEYS } from './tour/arrival';
import { findClipping } from './tour/clipping';
import { CLUB_JOURNEYS } from './tour/club-journeys';
import { misfitsUnderConditions } from './tour/conditions';
import { DUEL_JOURNEYS } from './tour/duel';
import { DUEL_SOLO_JOURNEYS } from './tour/duel-solo';
import { JOURNEYS } from './tour/journeys';
import { PRACTICE_JOURNEYS } from './tour/practice';
import { TABLE_JOURNEYS } from './tour/tables';

// The last of each is what a journey goes on with.
const SIZES = [
  { width: 1280, height: 720 },
  { width: 320, height: 568 },
  { width: 360, height: 740 },
];
const LANGUAGES = ['ko', 'zh-Hant', 'en'];
/** A folder for a picture of every screen. */
const { SCREENSHOTS } = process.env;

/** A zone where it is ten in the morning, since a time of day is widest with a two-digit hour. */
function zoneAtTen() {
  const hoursBehind = new Date().getUTCHours() - 10;
  const offset = hoursBehind > 12 ? hoursBehind - 24 : hoursBehind;
  return `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
}

test.use({ actionTimeout: 60_000, timezoneId: zoneAtTen() });

for (const [journey, walk] of Object.entries({
  ...JOURNEYS,
  ...ARRIVAL_JOURNEYS,
  ...TABLE_JOURNEYS,
  ...DUEL_JOURNEYS,
  ...DUEL_SOLO_JOURNEYS,
  ...CLUB_JOURNEYS,
  ...PRACTICE_JOURNEYS,
})) {
  test(`every screen of "${journey}" fits each size, language and setting, and passes axe`, async ({ club }) => {
    await walk(club, async (page, screen) => {
      const faults: string[] = [];
      const picture = async (view: string) =>
        SCREENSHOTS && page.screenshot({ path: `${SCREENSHOTS}/${view}/${journey}-${screen}.png` });
      for (const size of SIZES) {
        await page.setViewportSize(size);
        for (const language of LANGUAGES) {
          await speak(page, language);
          await stillness(page);
          const view = `${size.width}-${language}`;
          faults.push(...(await page.evaluate(findClipping)).map((fault) => `${view} ${fault}`));
          await picture(view);
        }
      }
      faults.push(...(await misfitsUnderConditions(page, picture)));
      await expectAccessible(page).catch((error: Error) => faults.push(error.message));
      expect.soft(faults, screen).toEqual([]);
    });
  });
}

test('the tour sees each kind of clipping', async ({ page }) => {
  await page.setContent(`
    <p style="width: 30px; overflow: hidden; white-space: nowrap">Too long a line</p>
    <p style="height: 8px; overflow: hidden">Too tall</p>
    <p style="width: 30px; overflow-wrap: anywhere">Unbreakable</p>
    <div class="btn" style="width: 20px">Spilling</div>
    <div style="overflow: auto">Wide<div style="width: 900px; height: 1px"></div></div>
    <select style="width: 40px"><option>A long choice</option></select>
    <button class="tap" style="position: fixed; top: 800px" aria-label="Sunk"></button>
    <div style="height: 20px"><div class="zones" style="height: 30px" aria-label="Monsters"></div></div>
    <p>This one fits.</p>`);
  expect(await page.evaluate(findClipping)).toEqual([
    'cut off: Too long a line',
    'cut off: Too tall',
    'broken word: Unbreakable',
    'spills: Spilling',
    'scrolls sideways: Wide',
    'cut off: A long choice',
    'control cut off: Sunk',
    'off the field: Monsters',
  ]);
});

test('the tour sees what large text, a short screen and a notch put out of reach', async ({ page }) => {
  await page.setContent(`
    <div style="margin: 60px; width: 60px; overflow: clip">Grows</div>
    <p style="position: fixed; margin: 0; top: 325px; left: 60px; font: 10px/10px serif">Low</p>
    <p style="position: fixed; margin: 0; top: 100px; left: 0">Side</p>
    <p style="position: fixed; margin: 0; top: 0; left: 60px">Top</p>`);
  expect(await misfitsUnderConditions(page)).toEqual([
    'large-text cut at the side: Grows',
    'landscape-notch outside the safe area: Side',
    'small-landscape outside the safe area: Low',
    'upright-notch outside the safe area: Top',
  ]);
});
