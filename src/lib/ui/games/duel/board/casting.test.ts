import { expect, it } from 'vitest';
import { locate, pieceAt } from '$lib/games/duel/board';
import { duel } from '$lib/games/duel/duel';
import { PLAY, placeOf, verbOf } from '$lib/games/duel/moves';
import { allowedCards } from '$lib/games/duel/pool';
import { pick, seededRandom, shuffled } from '$lib/core/random';
import { castingAfter } from './casting';

it("foresees from a seat's view every cost and target that the real duel then asks for", () => {
  const options = duel.presets.classic;
  const asked = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    const decks = [0, 1].map(() =>
      shuffled(
        allowedCards(options).map(({ id }) => id),
        random,
      ).slice(0, 40),
    );
    const state = duel.start(options, duel.deal(options, decks, 0, random));
    while (!state.result) {
      const [seat, before] = [state.toMove, duel.copy(state)];
      const view = duel.view(state, seat);
      const moves = [pick(view.legal, random)];
      duel.apply(state, seat, moves[0]);
      if (verbOf(moves[0]) !== PLAY) continue;
      const card = pieceAt(before, placeOf(moves[0]));
      while (['cost', 'target'].includes(state.question) && state.chain.at(-1)?.piece === card) {
        const legal = duel.legalMoves(state);
        const answers = new Map(legal.map((move) => [locate(before, pieceAt(state, placeOf(move))), move]));
        expect(castingAfter(view, moves)).toEqual({ moves, question: state.question, answers });
        asked.add(`${state.question} after ${moves.length}`);
        moves.push(pick(legal, random));
        duel.apply(state, seat, moves.at(-1)!);
      }
      expect(castingAfter(view, moves)).toBeNull();
    }
  }
  expect([...asked].sort()).toEqual(['cost after 1', 'target after 1', 'target after 2']);
});
