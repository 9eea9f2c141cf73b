import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as v from 'valibot';
import { pick, seededRandom } from '$lib/core/random';
import { duel } from './duel';
import { PRESETS } from './options';
import { viewSchema } from './view';

const DECK = ['forge-ram', 'runed-blade', 'olive-branch', 'rockslide', 'razorfin', 'tailwind', 'kiln-newt'];
const PLAIN = { life: 8000, hand: 1 };
const read = (side: object, turn = 2) =>
  duel.parseDeal(PRESETS.classic, {
    rules: 'classic',
    first: 0,
    decks: [DECK, DECK],
    extra: [['magma-drake'], []],
    position: { turn, sides: [{ ...PLAIN, ...side }, PLAIN] },
  });

function viewOf(side: object, turn?: number) {
  const deal = read(side, turn);
  if (!deal.ok) throw new Error(deal.problem.key);
  return duel.view(duel.start(PRESETS.classic, deal.value), 0);
}

it('places the cards that it names, and deals the hand from the rest', () => {
  const { hand, deck, extra, sides, turn } = viewOf({
    life: 9000,
    monsters: [
      { card: 7, stance: 'defence' },
      { card: 0, stance: 'attack' },
    ],
    spells: [
      { card: 1, stage: 'active', host: 1 },
      { card: 2, stage: 'active' },
      { card: 3, stage: 'set' },
    ],
    grave: [5],
  });
  expect({ hand, deck, extra, turn }).toEqual({ hand: ['razorfin'], deck: ['kiln-newt'], extra: [], turn: 2 });
  expect(sides[0]).toMatchObject({ life: 9000, grave: ['tailwind'] });
  expect(sides[0].monsters.slice(0, 2)).toMatchObject([{ face: { card: 'magma-drake' } }, { face: { atk: 2600 } }]);
  expect(sides[0].spells.slice(1, 3)).toMatchObject([{ turnsLeft: 3 }, { stage: 'set' }]);
});

it('draws for the first turn only', () => {
  expect([1, 2].map((turn) => viewOf({}, turn).hand.length)).toEqual([2, 1]);
});

it.each([
  ['monsters', { monsters: [{ card: 1, stance: 'attack' }] }],
  ['monsters', { monsters: [{ card: 8, stance: 'attack' }] }],
  ['spells', { spells: [{ card: 0, stage: 'set' }] }],
  ['spells', { spells: [{ card: 5, stage: 'active' }] }],
  ['spells', { spells: [{ card: 1, stage: 'active' }] }],
  ['spells', { monsters: [{ card: 0, stance: 'faceDown' }], spells: [{ card: 1, stage: 'active', host: 0 }] }],
  ['grave', { grave: [8] }],
  ['card', { monsters: [{ card: 0, stance: 'attack' }], grave: [0] }],
  ['hand', { hand: 7, grave: [0] }],
])('refuses impossible %s: %j', (part, side) => {
  const problem = { key: 'problem_malformed', values: { field: `position.sides.0.${part}` } };
  expect(read(side)).toEqual({ ok: false, problem });
});

it('can be played to the end whenever it is accepted', () => {
  const card = fc.nat(8);
  const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
  const anySide = fc.record({
    hand: fc.nat(7),
    monsters: few(fc.record({ card, stance: fc.constantFrom('attack', 'defence', 'faceDown') })),
    spells: few(
      fc.record({
        card,
        stage: fc.constantFrom('set', 'active'),
        host: fc.option(fc.nat(1), { nil: undefined, freq: 2 }),
      }),
    ),
    grave: few(card),
  });
  fc.assert(
    fc.property(anySide, fc.nat(), (side, seed) => {
      const deal = read(side);
      fc.pre(deal.ok);
      const state = duel.start(PRESETS.classic, deal.value);
      const random = seededRandom(seed);
      expect(v.is(viewSchema, duel.view(state, 0))).toBe(true);
      while (!state.result) duel.apply(state, state.toMove, pick(duel.legalMoves(state), random));
    }),
    { numRuns: 50 },
  );
});
