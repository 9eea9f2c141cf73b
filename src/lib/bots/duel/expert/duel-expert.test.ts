import { describe, expect, test } from 'vitest';
import { themeOf } from '$lib/games/duel/cards/themes';
import { duel } from '$lib/games/duel/duel';
import { cardOf } from '$lib/games/duel/state';
import { seededRandom } from '$lib/core/random';
import { Scene } from '../../../../../tests/suites/duel-scene';
import { duelPositions } from '../../../../../tests/suites/fairness';
import { assessMoves } from '../../search/search';
import { duelExpert } from './duel-expert';
import { guessesFor } from './guesses';

describe('guessed cards', () => {
  test('give back the view', () => {
    const random = seededRandom(2);
    for (const position of duelPositions(300, random)) {
      const view = duel.view(position, position.toMove);
      const { state, guessAgain } = guessesFor(view, random);
      guessAgain();
      expect(duel.view(state, view.seat)).toEqual(view);
    }
  });

  test('leave out a limited card that is in the graveyard', () => {
    const guessed = (grave: string) => {
      const { state, guessAgain } = guessesFor(
        duel.view(new Scene({}, { set: 'hush', grave }).state, 0),
        seededRandom(1),
      );
      return Array.from({ length: 500 }, () => {
        guessAgain();
        return cardOf(state, state.sides[1].spells[0]!.piece).id;
      });
    };
    expect(guessed('')).toContain('rockslide');
    expect(guessed('rockslide')).not.toContain('rockslide');
  });
});

describe('guesses at a hand', () => {
  test('lean to the theme of the cards that have been seen', () => {
    const view = duel.view(new Scene({}, { hand: 'hush', grave: 'iron-lancer tin-squire oak-splitter' }).state, 0);
    const { state, guessAgain } = guessesFor(view, seededRandom(1));
    const themes = Array.from({ length: 300 }, () => {
      guessAgain();
      return themeOf(cardOf(state, state.sides[1].hand[0]));
    }).filter((theme) => theme !== null);
    expect(themes.filter((theme) => theme === 'equipment').length / themes.length).toBeGreaterThan(0.6);
  });
});

describe('the expert', () => {
  test('knows that an attack for the last life wins, and that ending the turn may not', () => {
    const scene = new Scene({ monsters: 'forge-ram', life: 500 }, { life: 1000, hand: 'hush hush hush' });
    const values = assessMoves(duelExpert, duel.view(scene.state, 0), { seed: 1, work: 100 });
    expect(values[0]).toMatchObject({ move: scene.move('attack forge-ram'), score: 1, error: 0 });
    const ending = values.find(({ move }) => move === scene.move('end'))!;
    expect(ending.cost).toBeGreaterThan(2 * ending.costError);
  });

  test('gives every legal move a chance of winning', () => {
    for (const state of duelPositions(60, seededRandom(3))) {
      const view = duel.view(state, state.toMove);
      const values = assessMoves(duelExpert, view, { seed: 1, work: 1 });
      expect(values.map(({ move }) => move).sort()).toEqual([...view.legal].sort());
      for (const { score } of values) expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(0.5);
    }
  });
});
