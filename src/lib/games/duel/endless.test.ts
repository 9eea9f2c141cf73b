import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { livelyMove } from '../../../../tests/suites/duel-arbitraries';
import { anyOwnCards, ownCard } from '../../../../tests/suites/duel-cards';
import { Scene } from '../../../../tests/suites/duel-scene';
import { answer } from '$lib/bots/answer';
import { BOT_LEVELS } from '$lib/bots/bot';
import { seededRandom, shuffled } from '../../core/random';
import type { Card } from './card';
import { duel } from './duel';
import { PRESETS } from './options';
import { MOST_ACTIVATIONS_A_TURN, RULINGS } from './state';

const BODY = { type: 'monster', kind: null, level: 4, atk: 1000, def: 1000 };
const OWN_MONSTERS = { zone: 'monsters', side: 'own' };
const CARDS = [
  ownCard('spinner', {
    ...BODY,
    effects: [
      {
        type: 'triggered',
        when: 'flipped',
        steps: [
          { do: 'toFaceDown', on: OWN_MONSTERS },
          { do: 'toAttack', on: OWN_MONSTERS },
        ],
      },
    ],
  }),
  ownCard('phoenix', {
    ...BODY,
    effects: [
      {
        type: 'triggered',
        when: 'destroyed',
        target: { zone: 'grave', side: 'own', type: 'monster' },
        steps: [{ do: 'revive', on: 'target' }],
      },
    ],
  }),
  ownCard('echo', {
    type: 'spell',
    speed: 1,
    effects: [
      {
        type: 'activated',
        target: { zone: 'grave', side: 'own', type: 'spell' },
        steps: [
          { do: 'toHand', on: 'target' },
          { do: 'heal', amount: 1000 },
        ],
      },
    ],
  }),
];
const SCENES = {
  'turns itself over': () => new Scene({ monsters: 'spinner:faceDown' }, {}, PRESETS.classic, CARDS),
  'revives itself': () => new Scene({ monsters: 'phoenix' }, { monsters: 'phoenix' }, PRESETS.classic, CARDS),
  'fetches its twin': () => new Scene({ hand: 'echo', grave: 'echo' }, {}, PRESETS.classic, CARDS),
};

describe('cards that set each other off', () => {
  it('stop at the bound, and work again in the next turn', () => {
    const scene = SCENES['turns itself over']().play('turn spinner');
    expect([scene.state.activations, scene.state.question]).toEqual([MOST_ACTIVATIONS_A_TURN, 'act']);
    expect(scene.play('end').state.activations).toBe(0);
  });

  it('stop there too when a player drives them, who is told why', () => {
    const scene = SCENES['fetches its twin']();
    while (scene.legal.includes('play echo')) scene.play('play echo', 'choose echo');
    expect(scene.own.life).toBe(8000 + 1000 * MOST_ACTIVATIONS_A_TURN);
    expect(scene.refusal('play echo')).toBe('problem_duel_too_many_activations');
  });

  describe.each(Object.entries(SCENES))('as one that %s', (_, makeScene) => {
    it.each(BOT_LEVELS)('leave the %s bot a move', async (level) => {
      const view = duel.view(makeScene().state, 0);
      expect(view.legal).toContain(await answer({ game: 'duel', level, view }, seededRandom(1), 8));
    });
  });
});

describe('a duel of any cards that a record may define', () => {
  const DECK_SIZE = 12;
  /** Each activation takes a few moves, and may bring in a monster that attacks. */
  const MOST_MOVES = 2 * DECK_SIZE * 12 * MOST_ACTIVATIONS_A_TURN;

  function begin(foreign: Card[], seed: number) {
    const random = seededRandom(seed);
    const deck = Array.from({ length: DECK_SIZE }, (_, index) => foreign[index % (foreign.length - 1)]);
    const extra = [foreign.slice(-1), foreign.slice(-1)];
    const decks = [shuffled(deck, random), shuffled(deck, random)];
    return { random, state: duel.start(PRESETS.classic, { rulings: RULINGS, first: 0, decks, extra, foreign }) };
  }

  it('always has a move, loses no card, and ends', () => {
    fc.assert(
      fc.property(anyOwnCards, fc.nat(), (cards, seed) => {
        const { random, state } = begin(cards, seed);
        while (!state.result && state.moves < MOST_MOVES) {
          const legal = duel.legalMoves(state);
          if (legal.length === 0) throw new Error(`No answer to "${state.question}".`);
          duel.apply(state, state.toMove, livelyMove({ legal }, random));
        }
        expect(state.result).not.toBeNull();
        const pieces = state.sides.flatMap(({ deck, extra, hand, grave, banished, monsters, spells }) => [
          ...[deck, extra, hand, grave, banished].flat(),
          ...[...monsters, ...spells].flatMap((placed) => placed?.piece ?? []),
        ]);
        expect([pieces.length, new Set(pieces).size]).toEqual([2 * (DECK_SIZE + 1), 2 * (DECK_SIZE + 1)]);
      }),
      { numRuns: 400 },
    );
  });

  it('shows each seat a view that passes its schema, and that a sampled state gives back', () => {
    fc.assert(
      fc.property(anyOwnCards, fc.nat(), (cards, seed) => {
        const { random, state } = begin(cards, seed);
        while (!state.result && state.moves < 60) {
          duel.apply(state, state.toMove, livelyMove({ legal: duel.legalMoves(state) }, random));
          const view = duel.view(state, random(2));
          expect(duel.view(duel.sample(v.parse(duel.viewSchema, view), random), view.seat)).toEqual(view);
        }
      }),
      { numRuns: 25 },
    );
  });

  it('gets a legal move from every bot', async () => {
    await fc.assert(
      fc.asyncProperty(anyOwnCards, fc.nat(), fc.integer({ min: 3, max: 40 }), async (cards, seed, moves) => {
        const { random, state } = begin(cards, seed);
        while (!state.result && state.moves < moves) {
          duel.apply(state, state.toMove, livelyMove({ legal: duel.legalMoves(state) }, random));
        }
        fc.pre(!state.result);
        const view = duel.view(state, state.toMove);
        for (const level of BOT_LEVELS) {
          expect(view.legal).toContain(await answer({ game: 'duel', level, view }, random, 2));
        }
      }),
      { numRuns: 60 },
    );
  });
});
