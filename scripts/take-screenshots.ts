// Remakes the README's pictures in docs/images/, from the built app.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { stillness } from '../tests/browser/support/access';
import { LAUNCH_OPTIONS } from '../tests/browser/support/chromium';
import { openClub } from '../tests/browser/support/room';
import { JOURNEYS } from '../tests/browser/tour/journeys';

const FOLDER = 'docs/images';
/** The screen to take from each of these journeys of the tour. */
const SCREENS = { home: 'newcomer', learning: 'trick', duel: 'board', room: 'guest' };
const TAKEN = Symbol();

const browser = await chromium.launch(LAUNCH_OPTIONS);
const newContext = browser.newContext.bind(browser);
browser.newContext = async (options) => {
  const context = await newContext(options);
  // tsx wraps named functions in this helper, also in those that the tour sends to the page.
  await context.addInitScript('window.__name = (named) => named');
  return context;
};
mkdirSync(FOLDER, { recursive: true });
for (const [journey, wanted] of Object.entries(SCREENS)) {
  const club = await openClub(browser);
  await JOURNEYS[journey](club, async (page, screen) => {
    if (screen !== wanted) return;
    await stillness(page);
    const session = await page.context().newCDPSession(page);
    const clip = { x: 0, y: 0, width: 360, height: 740, scale: 1.5 };
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85, clip });
    writeFileSync(`${FOLDER}/${journey}.webp`, Buffer.from(data, 'base64'));
    throw TAKEN;
  }).catch((reason) => {
    if (reason !== TAKEN) throw reason;
  });
  await club.close();
}
await browser.close();
// PeerServer's timers cannot be stopped, and would keep the process alive.
process.exit();
