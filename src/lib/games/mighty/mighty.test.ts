import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replayAs } from '$lib/records/replay';
import { readCases, sortSteps } from '../../../../tests/suites/cases';
import { conforms } from '../../../../tests/suites/conformance';
import { moveHiddenCards } from '../../../../tests/suites/mighty-hidden';
import { TABLES, anyMightyOptionsWith } from '../../../../tests/suites/mighty-options';
import { pick, seededRandom } from '../../core/random';
import { SET_SIZE, addCard } from './cards';
import { mighty } from './mighty';
import { writeMove } from './notation';
import { PRESETS } from './presets';
import { seatsAt } from './state';
import { cardsPlayedBy } from './view';

describe.each(['nts', 'standard'] as const)('the shared suite under %s', (name) => {
  conforms(mighty, { options: fc.constant(PRESETS[name]), moveHiddenCards, games: 6 });
});

describe.each(TABLES)('the shared suite under mixed options at %o', (table) => {
  conforms(mighty, { options: anyMightyOptionsWith(table), moveHiddenCards, games: 6 });
});

describe.each(['mighty-nts', 'mighty-standard', 'mighty-seats', 'mighty-options'])('the cases of %s', (name) => {
  const cases = readCases(name);

  it('have the expected turns, legal moves and scores', () => {
    for (const record of cases) {
      const steps: { seat: number; legal: string[] }[] = [];
      const replayed = replayAs(mighty, record, (game, state) =>
        steps.push({ seat: state.toMove, legal: game.legalMoves(state).map(writeMove) }),
      );
      expect(sortSteps(steps), record.about).toEqual(sortSteps(record.expect.steps));
      expect(replayed.ok && mighty.outcome(replayed.value.state)?.scores, record.about).toEqual(record.expect.scores);
    }
  });

  it('can be sampled from a view at every move, with play so far still legal', () => {
    const random = seededRandom(1);
    for (const record of cases) {
      replayAs(mighty, record, (game, state) => {
        const view = game.view(state, pick([null, ...seatsAt(state.layout)], random));
        const sampled = game.sample(view, random);
        expect(JSON.stringify(game.view(sampled, view.seat))).toBe(JSON.stringify(view));
        if (sampled.phase !== 'tricks') return;
        // Takes the tricks back, and plays them again by the rules.
        const again = game.copy(sampled);
        for (const seat of seatsAt(state.layout)) {
          for (const card of cardsPlayedBy(view, seat)) addCard(again.hands, card, seat * SET_SIZE);
        }
        Object.assign(again, { played: 0, trick: 0, place: 0, toMove: again.declarer });
        for (const move of view.tricks.flatMap((trick) => trick.plays)) {
          if (!game.legalMoves(again).includes(move))
            expect.fail(`${writeMove(move)} is illegal in a sample of: ${record.about}`);
          game.apply(again, again.toMove, move);
        }
      });
    }
  });
});

describe('illegal records', () => {
  it.each(readCases('illegal').filter((record) => record.game === 'mighty'))('$about', (record) => {
    const replayed = replayAs(mighty, record);
    expect(replayed.ok ? 'accepted' : replayed.at).toBe(record.expect.at);
  });
});
