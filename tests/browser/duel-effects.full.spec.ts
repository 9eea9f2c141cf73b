import { expect, type Page } from '@playwright/test';
import { POOL } from '../../src/lib/games/duel/pool';
import { nameWidth } from '../../src/lib/ui/games/duel/card/name-width';
import { button, cardsHeld, movesShown, quickenTimers, speak, test } from './support/app';
import { dialog, dock, nextQuestion } from './support/duel';
import { BEFORE_FUSION, CROWDED, TRAPPED } from './support/duel-positions';
import { duelWith, playFrom } from './support/positions';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
test.beforeEach(({ context }) => quickenTimers(context));

const onField = (page: Page, name: string | RegExp) => page.locator('.zone').getByRole('button', { name });
const phase = (page: Page) => page.locator('[aria-current=step]');
const featured = (page: Page, feature: string) => page.locator(`[data-feature=${feature}]`);

async function playCard(page: Page, id: string, action: string) {
  await page.locator(`.hand [data-card=${id}]`).click();
  await button(page, action).click();
}

async function pick(page: Page, name: string, action: string) {
  await dock(page).locator('.choices').getByRole('button', { name }).click();
  await button(page, action).click();
}

async function undo(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Undo my last choice').click();
}

test('a fusion takes materials from the hand and the field, can be put back, and is undone as one', async ({
  page,
}) => {
  await playFrom(page, BEFORE_FUSION);
  await button(page, /^Bolt: .* 1 in the extra deck/).click();
  await expect(dialog(page)).not.toContainText('Magma Drake');
  await page.keyboard.press('Escape');
  await button(page, /^You: .* 3 in the extra deck/).click();
  await expect(dialog(page).getByText('Eclipse Sovereign')).toBeVisible();
  await page.keyboard.press('Escape');

  await playCard(page, 'riddle-sphinx', 'Special summon');
  await expect(featured(page, 'special')).toContainText('Riddle Sphinx');
  const [moves, hand] = [await movesShown(page), await cardsHeld(page)];
  for (const last of ['Cancel', 'Fusion summon']) {
    await playCard(page, 'confluence', 'Activate');
    await pick(page, 'Twin Star Drake', 'Choose');
    await expect(dock(page)).toContainText('Material 1 of 2');
    await pick(page, 'Riddle Sphinx', 'Use as material');
    expect(await movesShown(page)).toBe(moves);
    await pick(page, 'Cloud Courser', last);
  }
  await expect(onField(page, 'Twin Star Drake')).toBeVisible();
  for (const id of ['riddle-sphinx', 'cloud-courser'])
    await expect(featured(page, 'fusion').locator(`[data-given=${id}]`)).toBeAttached();
  await expect(onField(page, 'Riddle Sphinx')).toHaveCount(0);

  await undo(page);
  await expect.poll(() => cardsHeld(page)).toEqual(hand);
  await expect(onField(page, 'Riddle Sphinx')).toBeVisible();
});

test('a monster attacks past monsters, another attacks twice, and an effect ends the battle', async ({ page }) => {
  await playFrom(page, CROWDED);
  await expect(phase(page)).toHaveText('Main until the first attack');
  await expect(onField(page, /^Twinblade Dancer/)).toHaveAccessibleName(/Attacks twice, Warded, can attack$/);
  await onField(page, 'Pond Skimmer').click();
  await onField(page, 'Phalanx Veteran').click();
  await expect(page.getByText(/^Yours falls/)).toBeVisible();
  await button(page, 'Aim at your opponent').click();
  await expect(page.getByText(/^Direct hit/)).toBeVisible();
  await button(page, 'Attack').click();
  await expect(phase(page)).toHaveText('Battle until a main-phase move');

  for (let attack = 0; attack < 2; attack++) {
    await onField(page, /^Twinblade Dancer/).click();
    await onField(page, 'Slag Golem').click();
    await expect(page.getByText(/^It (stays|cannot be destroyed)/)).toBeVisible();
    await button(page, 'Attack').click();
    await expect(dock(page)).toBeHidden();
  }
  await onField(page, 'Solstice Priest').click();
  await button(page, 'Effect').click();
  await expect(dialog(page)).toContainText('This ends your battle');
  await button(page, 'Use its effect').click();
  await button(page, 'Choose').click();
  await pick(page, 'Solstice Priest', 'Use as material');
  await button(page, 'Fusion summon').click();
  await expect(onField(page, 'Twin Star Drake')).toBeVisible();
  await expect(phase(page)).toHaveText('Main 2 until the turn is ended');
});

test('a chain is seen resolving from its last link, while the board takes taps', async ({ page }) => {
  await playFrom(page, TRAPPED);
  await expect(dock(page).getByRole('list', { name: 'Chain' })).toContainText('Destroy the attacker');
  await page.evaluate(() => {
    const seen: string[] = [];
    Reflect.set(window, 'seen', seen);
    addEventListener('animationstart', ({ target }) => {
      const scene = target as HTMLElement;
      const top = scene.querySelector('[data-feature] .words, li:last-child .grow');
      if (scene.matches('.scene')) seen.push(top!.textContent.replace(/\s+/g, ' '));
    });
  });
  await button(page, 'Activate as link 2').click();
  await expect(button(page, 'End turn')).toBeEnabled();
  await button(page, /^Log:/).click();
  await expect(dialog(page)).toContainText('Snapjaw Snare was countered.');
  await expect
    .poll(() => page.evaluate(() => Reflect.get(window, 'seen')))
    .toEqual([
      expect.stringMatching(/^A trap! Cut the Wire/),
      expect.stringMatching(/^Cut the Wire · You · resolves/),
      expect.stringMatching(/^Snapjaw Snare · Bolt · countered/),
    ]);
});

test('the last blow names its card, and then the result comes', async ({ page }) => {
  const record = duelWith(['forge-ram', 'kiln-newt'], ['summon a0', 'end', 'end']);
  await playFrom(page, { ...record, rules: { ...CROWDED.rules, life: 1000, openingHand: 5 } });
  await onField(page, 'Forge Ram').click();
  await button(page, 'Attack').click();
  await expect(featured(page, 'blow')).toContainText(/The last blow\s*Forge Ram\s*Bolt −\d+/);
  await expect(page.getByTestId('result')).toContainText('Victory');
});

test('a card that is put aside is not offered again that turn, until an undo', async ({ page }) => {
  const moves = ['summon a0', 'set a1', 'end', 'summon b0'];
  await playFrom(page, duelWith(['forge-ram tailwind', 'kiln-newt'], moves));
  await button(page, 'Don’t offer these again this turn').click();
  expect(await nextQuestion(page)).toBe('act');
  await undo(page);
  expect(await nextQuestion(page)).toBe('respond');
  await expect(phase(page)).toContainText('End');
});

test("every card's name is whole on the field of the smallest phone, in each language", async ({ page }) => {
  await playFrom(page, CROWDED);
  for (const language of ['ko', 'zh-Hant', 'en'] as const) {
    await speak(page, language);
    await page.evaluate(() => document.fonts.ready);
    const names = POOL.map(({ name }) => ({ text: name[language], across: nameWidth(name[language]) }));
    const misfits = await onField(page, /./)
      .first()
      .locator('.name')
      .evaluate((plate: HTMLElement, all) => {
        const words = plate.firstChild as Text;
        const linesOf = (from: number, to: number) => {
          const range = document.createRange();
          range.setStart(words, from);
          range.setEnd(words, to);
          return new Set([...range.getClientRects()].map(({ top }) => top)).size;
        };
        return all.filter(({ text, across }) => {
          words.data = text;
          plate.style.setProperty('--across', String(across));
          const unbreakable = [...text.matchAll(/[^ \p{sc=Han}]+/gu)];
          const isBroken = unbreakable.some((word) => linesOf(word.index, word.index + word[0].length) > 1);
          return isBroken || linesOf(0, text.length) > 2 || parseFloat(getComputedStyle(plate).fontSize) < 8.5;
        });
      }, names);
    expect.soft(misfits).toEqual([]);
  }
});
