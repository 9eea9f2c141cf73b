import fc from 'fast-check';
import { expect } from 'vitest';
import { duelBots } from '$lib/bots/duel/duel-bots';
import { duelExpert } from '$lib/bots/duel/expert/duel-expert';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import type { Expert } from '$lib/bots/search/decision';
import { search } from '$lib/bots/search/search';
import { bestMove } from '$lib/bots/search/verdict';
import { duel } from '$lib/games/duel/duel';
import { PRESETS as DUEL_PRESETS } from '$lib/games/duel/options';
import type { DuelState } from '$lib/games/duel/state';
import { NOBODY, type Game } from '$lib/games/game';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { copyState, type State } from '$lib/games/mighty/state';
import { pick, seededRandom, type Random } from '../../src/lib/core/random';
import { anyDuelOptions, livelyMove, randomDeck, replaceHiddenCards } from './duel-arbitraries';
import { moveHiddenCards } from './mighty-hidden';
import { TABLES, anyMightyOptionsWith } from './mighty-options';

/** Deals again every card that the seat to move cannot see. The secret friend moves with the called card. */
export function moveMightyCards(original: State, random: Random): State {
  const state = copyState(original);
  moveHiddenCards(state, state.toMove, random);
  return state;
}

export function moveDuelCards(original: DuelState, random: Random): DuelState {
  const state = duel.copy(original);
  replaceHiddenCards(state, state.toMove, random);
  return state;
}

/** Positions with a choice, from each shape of table in turn under any options, played by `club` with some random moves. */
export function* mightyPositions(count: number, random: Random): Generator<State> {
  for (let [found, hand] = [0, 0]; ; hand++) {
    const table = TABLES[hand % TABLES.length];
    const [house] = fc.sample(anyMightyOptionsWith(table), { numRuns: 1, seed: random(2 ** 31) });
    const options = random(3) === 0 ? atSeats(pick(Object.values(PRESETS), random), table.seats) : house;
    const state = mighty.start(options, dealCards(options, 0, random));
    while (state.toMove !== NOBODY) {
      const view = mighty.view(state, state.toMove);
      if (view.legal.length > 1 && random(['draft', 'auction', 'tricks'].includes(view.phase) ? 4 : 2) === 0) {
        yield copyState(state);
        if (++found === count) return;
      }
      const isWhim = random(view.phase === 'friend' ? 3 : 12) === 0;
      mighty.apply(state, state.toMove, isWhim ? pick(view.legal, random) : mightyBots.choose(view, 'club', random));
    }
  }
}

export function* duelPositions(count: number, random: Random): Generator<DuelState> {
  for (let found = 0; ;) {
    const [house] = fc.sample(anyDuelOptions, { numRuns: 1, seed: random(2 ** 31) });
    const options = pick([...Object.values(DUEL_PRESETS), house], random);
    const decks = [randomDeck(options, random), randomDeck(options, random)];
    const state = duel.start(options, duel.deal(options, decks, 0, random));
    while (!state.result) {
      const view = duel.view(state, state.toMove);
      if (view.legal.length > 1 && random(3) === 0) {
        yield duel.copy(state);
        if (++found === count) return;
      }
      duel.apply(
        state,
        state.toMove,
        random(3) === 0 ? livelyMove(view, random) : duelBots.choose(view, 'club', random),
      );
    }
  }
}

function expectBlind<Position>(
  game: Game,
  expert: Expert,
  positions: Iterable<Position>,
  moved: (state: Position) => Position,
) {
  let [seed, changed] = [0, 0];
  for (const state of positions) {
    const other = moved(state);
    const [view, otherView] = [state, other].map((one) => game.view(one, game.toMove(state)));
    const [found, otherFound] = [view, otherView].map((one) => search(expert, one, { seed, work: 3 }));
    expect(otherFound).toEqual(found);
    expect(bestMove([otherFound])).toBe(bestMove([found]));
    expect(view.legal).toContain(bestMove([found]));
    changed += Number(JSON.stringify(other) !== JSON.stringify(state));
    seed++;
  }
  expect(changed).toBeGreaterThan(0.95 * seed);
}

/** By game: moves the hidden cards in this many positions, and expects the same playouts and the same legal move. */
export const FAIRNESS = {
  mighty(count: number, random = seededRandom(count)) {
    expectBlind(mighty, mightyExpert, mightyPositions(count, random), (state) => moveMightyCards(state, random));
  },
  duel(count: number, random = seededRandom(count)) {
    expectBlind(duel, duelExpert, duelPositions(count, random), (state) => moveDuelCards(state, random));
  },
};
