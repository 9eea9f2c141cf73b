import { expect, type Page } from '@playwright/test';
import { button, quickenTimers, seedRandomness, test } from './support/app';
import { startDuel } from './support/duel';
import { autoplayToResult, startMighty } from './support/mighty';

/** Notes, frame by frame, every animation and transition that changes where something is or how large. */
function watchMotion() {
  const MOVING = ['transform', 'translate', 'scale', 'rotate', 'top', 'left', 'width', 'height'];
  const moved = new Set<string>();
  Reflect.set(window, 'moved', moved);
  requestAnimationFrame(function look() {
    for (const animation of document.getAnimations()) {
      const frames = (animation.effect as KeyframeEffect).getKeyframes();
      const values = (property: string) =>
        new Set(frames.flatMap((frame) => frame[property]?.toString().replace(/^(0px ?)+$/, 'none') ?? []));
      const name =
        (animation as CSSAnimation).animationName ?? (animation as CSSTransition).transitionProperty ?? 'script';
      if (MOVING.some((property) => values(property).size > 1)) moved.add(name);
    }
    requestAnimationFrame(look);
  });
}

const motionSeen = (page: Page) => page.evaluate(() => [...Reflect.get(window, 'moved')]);

test.use({ serviceWorkers: 'block' });

test('nothing moves in a hand, a duel or a sheet once the system asks for less motion', async ({ context, page }) => {
  await quickenTimers(context);
  await seedRandomness(context, 1);
  await page.addInitScript(watchMotion);
  await page.goto('./');
  await startMighty(page);
  await expect.poll(() => motionSeen(page)).not.toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await autoplayToResult(page);
  expect(await motionSeen(page)).toEqual([]);

  await startDuel(page, 'Speed');
  await autoplayToResult(page);
  expect(await motionSeen(page)).toEqual([]);
});
