import { describe, expect, test } from 'vitest';
import { duel } from '$lib/games/duel/duel';
import type { DuelState } from '$lib/games/duel/state';
import { legalMoves } from '$lib/games/mighty/engine';
import type { State } from '$lib/games/mighty/state';
import { viewOf } from '$lib/games/mighty/view';
import { seededRandom } from '$lib/core/random';
import {
  FAIRNESS,
  duelPositions,
  mightyPositions,
  moveDuelCards,
  moveMightyCards,
} from '../../../tests/suites/fairness';
import * as duelTraits from './duel/expert/traits';
import { Deals } from './mighty/expert/deals';
import { quickMove } from './mighty/expert/quick-auction';
import { TABLES, listPlays, plays, traits } from './mighty/expert/traits';

test.each(['mighty', 'duel'] as const)("in %s, moving the hidden cards changes none of the expert's moves", (game) => {
  FAIRNESS[game](200);
});

describe('a simulated player', () => {
  test('of Mighty has the legal moves, and sees no other hand and no secret friend', () => {
    const random = seededRandom(1);
    let otherFriends = 0;
    for (const state of mightyPositions(500, random)) {
      const other = moveMightyCards(state, random);
      if (state.phase !== 'tricks') {
        expect(legalMoves(state)).toContain(quickMove(state));
        expect(quickMove(other)).toBe(quickMove(state));
        continue;
      }
      const { memory } = new Deals(viewOf(state, state.toMove), random);
      const seen = (one: State) => [...traits.subarray(0, listPlays(one, memory) * TABLES)];
      expect(seen(other)).toEqual(seen(state));
      expect([...plays.subarray(0, listPlays(state, memory))].sort()).toEqual(legalMoves(state).sort());
      otherFriends += Number(other.friend !== state.friend);
    }
    expect(otherFriends).toBeGreaterThan(40);
  });

  test('of a duel sees no hidden card', () => {
    const random = seededRandom(1);
    const seen = (state: DuelState) => {
      duelTraits.lookAround(state);
      return duel.legalMoves(state).map((move) => {
        duelTraits.describe(state, move);
        return duelTraits.traits.join();
      });
    };
    for (const state of duelPositions(1000, random)) expect(seen(moveDuelCards(state, random))).toEqual(seen(state));
  });
});
