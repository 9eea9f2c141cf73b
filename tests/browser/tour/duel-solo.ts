import { PUZZLES } from '../../../src/lib/games/duel/puzzles/puzzles';
import { button, openAddress } from '../support/app';
import { nextQuestion, tapUntil } from '../support/duel';
import { solve, storeDuelChoices } from '../support/duel-solo';
import { alone, inSheet, visit, type JOURNEYS } from './journeys';

export const DUEL_SOLO_JOURNEYS: typeof JOURNEYS = {
  async campaign(club, stop) {
    const page = await alone(club, 3);
    await storeDuelChoices(page, { rungs: 17, mat: 'shore', back: 'forge', title: 'summit' });
    await visit(page, stop, 'hub', 'duel');
    await visit(page, stop, 'list', 'duel/campaign');
    await inSheet(page, stop, 'looks', 'Looks');
    await visit(page, stop, 'boss', 'duel/campaign/caldera');
    await visit(page, stop, 'locked', 'duel/campaign/eclipse');
    await storeDuelChoices(page, { rungs: 0 });
    await openAddress(page, './#/duel/campaign/yard');
    await button(page, 'Duel').click();
    await nextQuestion(page);
    await inSheet(page, stop, 'help', 'Hint');
    await tapUntil(page, () => false);
    await button(page, 'Review').waitFor();
    await stop(page, 'result');
  },

  async puzzles(club, stop) {
    const page = await alone(club);
    const puzzle = PUZZLES.find(({ id }) => id === 'last-word')!;
    await visit(page, stop, 'list', 'duel/puzzles');
    await visit(page, stop, 'board', `duel/puzzles/${puzzle.id}`, '.hand');
    await inSheet(page, stop, 'hint', 'Hint');
    await button(page, 'End turn').click();
    await button(page, 'Try again').waitFor();
    await stop(page, 'failed');
    await button(page, 'Try again').click();
    await solve(page, puzzle);
    await page.getByTestId('result').waitFor();
    await stop(page, 'solved');
  },
};
