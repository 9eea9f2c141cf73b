import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Parts of a screen follow each other a frame apart. A table in full play never rests, so the wait is bounded. */
async function lastPartDrawn() {
  const [QUIET_FRAMES, MOST_FRAMES] = [4, 30];
  let quiet = 0;
  const watch = new MutationObserver(() => (quiet = 0));
  watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (let frame = 0; frame < MOST_FRAMES && quiet++ < QUIET_FRAMES; frame++) await new Promise(requestAnimationFrame);
  watch.disconnect();
}

/** Waits for every part, and every animation that has an end: axe misjudges the contrast of what is still fading in. */
export async function stillness(page: Page) {
  await page.evaluate(lastPartDrawn);
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== 'running' || effect?.getComputedTiming().endTime === Infinity),
  );
}

export async function expectAccessible(page: Page) {
  // A turn's countdown runs for as long as the turn, so it is not waited for.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number(animation.effect?.getComputedTiming().endTime) > 5000) animation.cancel();
  });
  await stillness(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
