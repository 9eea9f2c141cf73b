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
import { PLAY_TABLES, listing } from './mighty/expert/cards/network';
import { TABLES, listPlays } from './mighty/expert/cards/policy';
import { SELF } from './mighty/expert/characters';
import { Deals } from './mighty/expert/deals';
import { quickMove } from './mighty/expert/quick-auction';

test.each(['mighty', 'duel'] as const)("in %s, moving the hidden cards changes none of the expert's moves", (game) => {
  FAIRNESS[game](200);
});

test('those positions of Mighty come from every size of table and every phase', () => {
  const states = [...mightyPositions(200, seededRandom(200))];
  expect(new Set(states.map(({ layout }) => layout.seats))).toEqual(new Set([2, 3, 4, 5, 6, 7]));
  expect(states.map(({ phase }) => phase)).toEqual(
    expect.arrayContaining(['draft', 'auction', 'kill', 'discard', 'contract', 'friend', 'tricks']),
  );
});

describe('a simulated player', () => {
  test('of Mighty makes legal moves, keeps its traits within their tables, and sees no other hand and no secret friend', () => {
    const random = seededRandom(1);
    let otherFriends = 0;
    for (const state of mightyPositions(700, random)) {
      const other = moveMightyCards(state, random);
      if (state.phase !== 'tricks') {
        expect(legalMoves(state)).toContain(quickMove(state, SELF.temper));
        expect(quickMove(other, SELF.temper)).toBe(quickMove(state, SELF.temper));
        continue;
      }
      const { memory } = new Deals(viewOf(state, state.toMove), random);
      const seen = (one: State) => {
        const count = listPlays(one, memory);
        const moves = [...listing.moves.subarray(0, count)];
        const traitsOf = (play: number) => listing.playTraits.subarray(play * PLAY_TABLES, (play + 1) * PLAY_TABLES);
        return {
          moves,
          rows: count === 1 ? [] : moves.map((_, play) => [...listing.positionTraits, ...traitsOf(play)]),
        };
      };
      const { moves, rows } = seen(state);
      expect(seen(other)).toEqual({ moves, rows });
      expect(legalMoves(state)).toEqual(expect.arrayContaining(moves));
      const sizes = TABLES[Math.min(1, state.place)];
      expect(rows.filter((row) => row.some((trait, table) => trait < 0 || trait >= sizes[table]))).toEqual([]);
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
