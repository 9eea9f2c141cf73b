import { expect, type Page } from '@playwright/test';
import { duel } from '../../../src/lib/games/duel/duel';
import { ATTACK, CHOOSE, END, HAND, MONSTERS, NONE, PASS } from '../../../src/lib/games/duel/moves';
import { aimOf, placeAt, placeOf, slotAt, slotsOf, verbOf, zoneAt } from '../../../src/lib/games/duel/moves';
import { PUZZLE_TURN } from '../../../src/lib/games/duel/puzzles/layout';
import { PUZZLE_RULES, dealOf, type Puzzle } from '../../../src/lib/games/duel/puzzles/puzzle';
import { Solver, after } from '../../../src/lib/games/duel/puzzles/solver';
import type { DuelState } from '../../../src/lib/games/duel/state';
import { castingAfter } from '../../../src/lib/ui/games/duel/board/casting';
import { openAddress, table } from './app';
import { dialog, dock } from './duel';

const zone = (page: Page, place: number) => page.locator(`.zone[data-place="${place}"] button`);
const confirm = (page: Page) => dock(page).locator('.btn.go').click();

async function pick(page: Page, selector: string) {
  const choice = dock(page).locator(selector);
  if ((await choice.getAttribute('aria-pressed')) === 'false') await choice.click();
}

async function tapAction(page: Page, move: number) {
  const [verb, place] = [verbOf(move), placeOf(move)];
  if (move === END) return page.locator('.near .bar .btn').click();
  if (zoneAt(place) === HAND) await page.locator('.hand [data-card]').nth(slotAt(place)).press('Enter');
  else await zone(page, place).click();
  if (verb === ATTACK) {
    const target = aimOf(move) === NONE ? null : zone(page, placeAt(1, MONSTERS, aimOf(move)));
    if ((await target?.getAttribute('aria-pressed')) === 'false') await target?.click();
    return confirm(page);
  }
  await page.locator(`[data-verb="${verb}"]`).click();
  for (const slot of slotsOf(move)) await pick(page, `[data-pick="${placeAt(0, MONSTERS, slot)}"]`);
  if (slotsOf(move).length > 0) await confirm(page);
  // Leaving a battle that could go on is asked about.
  const sure = dialog(page).locator('.btn.go:not([data-verb])');
  if (await sure.isVisible()) await sure.click();
}

/** Taps a move, and then the cost, target or materials that the board asks for before it plays them all. */
async function tapMove(page: Page, state: DuelState, best: (state: DuelState) => number) {
  const moves = [best(state)];
  if (moves[0] === PASS) await dock(page).locator('.pass').click();
  else if (state.question === 'act') await tapAction(page, moves[0]);
  else await pick(page, `[data-pick="${placeOf(moves[0])}"]`).then(() => confirm(page));
  let now = after(state, moves[0]);
  while (moves[0] !== PASS && castingAfter(duel.view(state, 0), moves)) {
    const answer = best(now);
    expect(verbOf(answer)).toBe(CHOOSE);
    await pick(page, `[data-begun="${moves.join()}"] [data-move="${answer}"]`);
    await confirm(page);
    moves.push(answer);
    now = after(now, answer);
  }
  return now;
}

/** Taps a winning line on the board, which must give the answers that the solver foresees. */
export async function solve(page: Page, puzzle: Puzzle) {
  const solver = new Solver(PUZZLE_TURN);
  const best = (state: DuelState) => duel.legalMoves(state).findLast((move) => solver.wins(after(state, move)))!;
  let state = duel.start(PUZZLE_RULES, dealOf(puzzle));
  while (!state.result) {
    const canOnlyPass = duel.legalMoves(state).join() === `${PASS}`;
    if (state.toMove === 1 || canOnlyPass) state = after(state, solver.defend(state));
    else {
      await expect(table(page)).toHaveAttribute('data-moves', `${state.moves}`);
      state = await tapMove(page, state, best);
    }
  }
}

/** Gives the device's one profile these choices for the Duel, as an earlier release would have stored them. */
export async function storeDuelChoices(page: Page, choices: object) {
  await openAddress(page, './#/duel');
  await page.locator('main h1').waitFor();
  await page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('pocket-table');
        opening.onsuccess = () => {
          const change = opening.result.transaction('profiles', 'readwrite');
          const request = change.objectStore('profiles').openCursor();
          request.onsuccess = () => {
            const profile = request.result!.value;
            profile.settings.choices.duel = stored;
            request.result!.update(profile);
          };
          change.oncomplete = resolve;
          opening.result.close();
        };
      }),
    choices,
  );
}
