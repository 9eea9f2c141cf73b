import { expect, it } from 'vitest';
import { locate, pieceAt } from '$lib/games/duel/board';
import { duel } from '$lib/games/duel/duel';
import { PLAY, placeOf, verbOf } from '$lib/games/duel/moves';
import { FUSIONS, mainDeckCards } from '$lib/games/duel/pool';
import { effectOfLink } from '$lib/games/duel/state';
import { pick, seededRandom, shuffled } from '$lib/core/random';
import { castingAfter } from './casting';

it("foresees from a seat's view every cost, target and material that the real duel then asks for", () => {
  const options = duel.presets.classic;
  const asked = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const decks = [0, 1].map(() =>
      shuffled(
        mainDeckCards(options).map(({ id }) => id),
        random,
      )
        .slice(0, 40)
        .concat(FUSIONS.slice(-6).map(({ id }) => id)),
    );
    const state = duel.start(options, duel.deal(options, decks, 0, random));
    while (!state.result) {
      const [seat, before] = [state.toMove, duel.copy(state)];
      const view = duel.view(state, seat);
      const moves = [pick(view.legal, random)];
      duel.apply(state, seat, moves[0]);
      if (verbOf(moves[0]) !== PLAY) continue;
      const isAsking = () => {
        const link = state.chain[before.chain.length];
        if (link?.piece !== pieceAt(before, placeOf(moves[0])) || effectOfLink(state, link).type !== 'activated')
          return false;
        const fuses = state.question === 'pick' && effectOfLink(state, link).steps[link.step].do === 'fuse';
        return link === state.chain.at(-1) && (fuses || ['cost', 'target'].includes(state.question));
      };
      while (isAsking()) {
        const legal = duel.legalMoves(state);
        const answers = new Map(legal.map((move) => [locate(before, pieceAt(state, placeOf(move))), move]));
        expect(castingAfter(view, moves)).toMatchObject({ moves, asked: { question: state.question }, answers });
        asked.add(`${state.question} after ${moves.length}`);
        moves.push(pick(legal, random));
        duel.apply(state, seat, moves.at(-1)!);
      }
      expect(castingAfter(view, moves)).toBeNull();
    }
  }
  expect([...asked]).toEqual(
    expect.arrayContaining(['cost after 1', 'target after 1', 'target after 2', 'pick after 1', 'pick after 3']),
  );
});
