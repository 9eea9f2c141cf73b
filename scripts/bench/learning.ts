import type { Browser, Page } from '@playwright/test';
import { seedRandomness } from '../../tests/browser/support/app';
import { lessonEnd, nextWish, tapAsTold } from '../../tests/browser/support/lessons';
import { startStaticHost } from '../../tests/browser/support/static-host';

const WORDS_A_MINUTE = 180;
const SECONDS_A_TAP = 1.5;

interface Effort {
  words: number;
  taps: number;
  /** Seconds in which the table wanted nothing: animations, opponents, loading, and a question's pause. */
  waiting: number;
}

const countWords = (text: string): number => text.split(/\s+/).filter(Boolean).length;
const minutesOf = ({ words, taps, waiting }: Effort): number =>
  words / WORDS_A_MINUTE + (taps * SECONDS_A_TAP + waiting) / 60;

/** Keeps every text that the coach shows, however briefly. */
function overhearCoach(): void {
  const said: string[] = [];
  Object.assign(window, { said });
  new MutationObserver(() => {
    const text = document.querySelector('#coach-words')?.textContent.trim();
    if (text && text !== said.at(-1)) said.push(text);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Follows the coach to the end of a lesson or a game. A text that comes back is read once. */
async function follow(page: Page, effort: Effort): Promise<void> {
  for (;;) {
    const since = performance.now();
    const wish = await nextWish(page);
    effort.waiting += (performance.now() - since) / 1000;
    if (wish === 'end') break;
    await tapAsTold(page, wish);
    effort.taps++;
  }
  const said = await page.evaluate(() => (window as unknown as { said: string[] }).said.splice(0));
  effort.words += countWords([...new Set(said)].join(' '));
}

async function learn(page: Page, game: string): Promise<Record<string, number>> {
  const lessons: Effort = { words: 0, taps: 2, waiting: 0 };
  const welcome = page.getByRole('link', { name: 'Learn to play' });
  lessons.words += countWords(await welcome.innerText());
  await welcome.click();
  const course = page.locator(`section.${game}`);
  lessons.words += countWords(await course.innerText());
  await course.locator('[aria-current]').click();
  for (let isLast = false; !isLast; lessons.taps++) {
    await follow(page, lessons);
    lessons.words += countWords(await lessonEnd(page).innerText());
    isLast = (await lessonEnd(page).locator('button.go').count()) > 0;
    await lessonEnd(page).locator('.go').click();
    await lessonEnd(page).waitFor({ state: 'hidden' });
  }
  const first: Effort = { words: 0, taps: 0, waiting: 0 };
  await follow(page, first);
  const figures = Object.entries({ Lessons: lessons, FirstGame: first }).flatMap(([part, effort]) => [
    [`${game}${part}Words`, effort.words],
    [`${game}${part}Taps`, effort.taps],
    [`${game}${part}WaitSeconds`, effort.waiting],
    [`${game}${part}Minutes`, minutesOf(effort)],
  ]);
  return { ...Object.fromEntries(figures), [`${game}Minutes`]: minutesOf(lessons) + minutesOf(first) };
}

/** From home, through one game's lessons, to the result of a first real game, at the app's real pace. */
export async function benchLearning(browser: Browser): Promise<Record<string, number>> {
  const host = await startStaticHost();
  const figures: Record<string, number> = {};
  try {
    for (const game of ['mighty', 'duel']) {
      const context = await browser.newContext({ locale: 'en', viewport: { width: 360, height: 740 } });
      await seedRandomness(context, Number(process.env.SEED ?? 1));
      await context.addInitScript(overhearCoach);
      const page = await context.newPage();
      await page.goto(host.url);
      Object.assign(figures, await learn(page, game));
      await context.close();
    }
  } finally {
    await host.stop();
  }
  return figures;
}
