import { expect, type Page } from '@playwright/test';
import { POOL } from '../../src/lib/games/duel/pool';
import { expectAccessible } from './support/access';
import { button, cardsHeld, movesShown, quickenTimers, seedRandomness, stored, table, test } from './support/app';
import { dialog, nextQuestion, tapOneMove } from './support/duel';

declare const sightings: { holder: string | null; html: string }[];

const cover = (page: Page) => page.getByTestId('cover');
const lift = (page: Page) => button(page, /^I am /).click();

async function startOnOnePhone(page: Page, ...choices: string[]) {
  await page.goto('./');
  await page.getByRole('link', { name: 'Duel modes' }).click();
  await page.getByRole('link', { name: 'One phone' }).click();
  await page.getByLabel('Name of player 1').fill('Mina');
  await page.getByLabel('Name of player 2').fill('mina');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('different names');
  await page.getByLabel('Name of player 2').fill('Joon');
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await cover(page).waitFor();
}

/** Keeps every state that the page passes through, however briefly, with who had lifted the cover by then. */
function watchPage() {
  const sightings: unknown[] = [];
  let holder: string | null = null;
  let lastCover: Element | null = null;
  Object.assign(window, { sightings });
  addEventListener(
    'click',
    ({ target }) => (holder = /^I am (\w+)/.exec((target as HTMLElement).innerText?.trim())?.[1] ?? holder),
    true,
  );
  new MutationObserver(() => {
    // The cover that was tapped may still be there when the page next changes.
    const cover = document.querySelector('[data-testid=cover]');
    if (cover && cover !== lastCover) holder = null;
    lastCover = cover;
    if (document.querySelector('[data-testid=table]'))
      sightings.push({ holder: cover ? null : holder, html: document.body.innerHTML });
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test.beforeEach(async ({ context, page }) => {
  await quickenTimers(context);
  await seedRandomness(context, 3);
  await page.emulateMedia({ reducedMotion: 'reduce' });
});

test('two people duel on one phone, and neither is shown a card of the other’s', async ({ page, context }) => {
  await context.addInitScript(watchPage);
  await page.setViewportSize({ width: 1280, height: 720 });
  await startOnOnePhone(page, 'Speed');
  const held: Record<string, Set<string | null>> = { Mina: new Set(), Joon: new Set() };
  const seen = { responses: 0, withNoAnswer: 0, secrets: 0 };
  let holder = '';

  /** No card is named to someone who has not held it, until the log has told everyone of it. */
  async function checkSecrets() {
    const log = (await stored(page, 'logs')).at(0);
    const events = ((log?.entries ?? []) as { events: Record<string, string>[] }[]).flatMap((entry) => entry.events);
    for (const { type, card } of events) if (type === 'draw' || type === 'set') expect(card).toBeUndefined();
    const told = new Set(events.flatMap(({ card, other }) => [card, other]));
    const secrets = POOL.filter(({ id }) => !told.has(id) && (held.Mina.has(id) || held.Joon.has(id)));
    for (const { holder, html } of await page.evaluate(() => sightings.splice(0))) {
      if (holder === null) expect(html).not.toContain('data-card');
      const hidden = secrets.filter(({ id }) => holder === null || !held[holder].has(id));
      expect(hidden.map(({ name }) => name.en).filter((name) => html.includes(name))).toEqual([]);
      seen.secrets += hidden.length;
    }
  }

  for (;;) {
    await page
      .locator('[data-testid=cover], [data-testid=result], [data-dock], .near:not([inert]) .bar .btn:enabled')
      .first()
      .waitFor();
    if (await cover(page).isVisible()) {
      holder = (await cover(page).getByRole('heading').innerText()).split(' ').at(-1)!;
      if ((await cover(page).getByText('may respond').isVisible()) && ++seen.responses % 3 === 0) {
        const before = await movesShown(page);
        await button(page, 'Don’t respond').click();
        await expect.poll(() => movesShown(page)).toBeGreaterThan(before);
        continue;
      }
      await lift(page);
    }
    const asked = await nextQuestion(page);
    if (asked === 'over') break;
    for (const card of await cardsHeld(page)) held[holder].add(card);
    await checkSecrets();
    if (await page.getByText('None of your cards answers this').isVisible()) seen.withNoAnswer++;
    await tapOneMove(page, asked);
  }
  expect(seen.responses).toBeGreaterThan(2);
  expect(seen.withNoAnswer).toBeGreaterThan(0);
  expect(seen.secrets).toBeGreaterThan(100);

  const winner = /^(Mina|Joon) wins$/.exec(await page.getByTestId('result').getByRole('heading').innerText())![1];
  await button(page, 'Leave table').click();
  await button(page, 'History').click();
  await expect(page.getByTestId('history-entry')).toHaveText(
    new RegExp(`Duel with Joon.*${winner === 'Mina' ? 'Won' : 'Lost'}`, 's'),
  );
});

test('the cover is back after a reload, a sleep, Autoplay and a new duel', async ({ page }) => {
  await startOnOnePhone(page, 'Best of three');
  const first = await cover(page).getByRole('heading').innerText();
  await expectAccessible(page);
  await lift(page);
  await tapOneMove(page, await nextQuestion(page));
  const hand = await cardsHeld(page);

  await page.reload();
  await expect(cover(page).getByRole('heading')).toHaveText(first);
  await expect(cover(page)).toContainText('summoned');
  expect(await cardsHeld(page)).toEqual([]);
  await page.getByRole('link', { name: 'Leave table' }).click();
  await expect(page.getByTestId('unfinished')).toContainText('Joon');
  await page.getByRole('link', { name: 'Resume' }).click();
  await lift(page);
  expect(await cardsHeld(page)).toEqual(hand);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await lift(page);

  const autoplay = page.getByRole('switch', { name: 'Autoplay' });
  await autoplay.click();
  await expect(cover(page).getByRole('heading')).not.toHaveText(first);
  await lift(page);
  await expect(autoplay).not.toBeChecked();

  for (let duels = 0; !(await button(page, 'Play again').isVisible()); duels++) {
    if (duels > 0)
      await button(page, 'Next duel')
        .click()
        .then(() => lift(page));
    await button(page, 'Menu').click();
    await expect(dialog(page)).toContainText('Surrender');
    await expect(dialog(page)).not.toContainText('Undo');
    await button(page, 'Surrender').click();
    await dialog(page).last().locator('.btn').filter({ hasText: 'Surrender' }).click();
    await expect(table(page)).toHaveAttribute('data-state', 'over');
    await button(page, 'Review').waitFor();
  }
  await button(page, 'Review').click();
  await button(page, 'Joon').click();
  await expect(dialog(page)).toHaveAccessibleName('Review');
  await button(page, 'Close').click();
  await button(page, 'Play again').click();
  await expect(cover(page)).toContainText(/Mina.*8000.*Joon.*8000/s);
});
