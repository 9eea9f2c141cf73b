import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replayAs } from '$lib/records/replay';
import { seededRandom } from '../../core/random';
import { duel } from './duel';
import { poolCard } from './pool';

const FIVE = Array(6).fill('4/1000/1000');
const record = (fields: object) => ({
  game: 'duel',
  rules: 'classic',
  first: 0,
  decks: [FIVE, FIVE],
  moves: [],
  ...fields,
});

const doing = (...steps: object[]) => ({ effects: [{ type: 'activated', steps }] });

function stateOf(input: object) {
  const replayed = replayAs(duel, input);
  if (!replayed.ok) throw new Error(replayed.problem.key);
  return replayed.value.state;
}

describe('a duel’s record', () => {
  it('of the first version still replays to the same end', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/duel-record-v1.json', 'utf8'));
    expect(duel.report(stateOf(stored))).toEqual(stored.expect);
  });

  it('plays a card as it spells it out, and shows the definition only once the card is seen', () => {
    const cards = { wildfire: { ...poolCard('wildfire'), ...doing({ do: 'burn', amount: 50 }) } };
    const dealt = record({ decks: [['wildfire', ...FIVE], FIVE], cards });
    expect(duel.view(stateOf(dealt), 1).foreign).toEqual([]);
    const played = stateOf({ ...dealt, moves: ['play a0'] });
    const view = duel.view(played, 1);
    expect([view.sides[1].life, view.foreign]).toEqual([7950, [cards['wildfire']]]);
    expect(duel.view(duel.sample(view, seededRandom(1)), 1)).toEqual(view);
  });

  it.each([
    ['an unknown verb', doing({ do: 'explode' })],
    ['a step on a target that the card lacks', doing({ do: 'destroy', on: 'target' })],
    ['a counter with nothing to answer', doing({ do: 'counter' })],
    ['nothing to activate', { effects: [] }],
    ['a continuous effect and no duration', { effects: [...doing().effects, { type: 'continuous', gives: 'truce' }] }],
    ['a spell of speed 3', { speed: 3 }],
    ['another card’s id', { id: 'hush' }],
  ])('is malformed if a card has %s', (_, change) => {
    const replayed = replayAs(duel, record({ cards: { wildfire: { ...poolCard('wildfire'), ...change } } }));
    expect(replayed).toMatchObject({ ok: false, problem: { key: 'problem_malformed' } });
  });

  it('is malformed with a deck shorter than the opening hand, and lost at once with one no longer', () => {
    expect(replayAs(duel, record({ decks: [FIVE.slice(2), FIVE] }))).toMatchObject({ ok: false });
    expect(stateOf(record({ decks: [FIVE.slice(1), FIVE] })).result).toEqual({ winner: 1, by: 'deck' });
  });

  it('quotes a bad entry without the marks that would reverse the message', () => {
    const replayed = replayAs(duel, record({ decks: [['\u202Eoops', ...FIVE], FIVE] }));
    expect(replayed).toMatchObject({ problem: { values: { entry: ' oops' } } });
  });

  it('reads any letter case, spacing and full-width digits as the clean form', () => {
    const clean = record({ decks: [['hush', ...FIVE], FIVE], moves: ['summon a1', 'end'] });
    const typed = record({
      decks: [[' HUSH', '４ / 1000 / 1000', ...FIVE.slice(1)], FIVE],
      moves: [' Summon  A１ ', 'END'],
    });
    expect(stateOf(typed)).toEqual(stateOf(clean));
  });

  it('gives a move or a reason for any text', () => {
    const state = stateOf(record({ moves: ['summon a0', 'end'] }));
    const word = fc.constantFrom(
      ...'summon set attack turn play choose tribute end surrender a0 b0 b1 a9999 0 2'.split(' '),
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string(),
          fc.array(word, { maxLength: 5 }).map((all) => all.join(' ')),
        ),
        (text) => {
          const parsed = duel.parseMove(state, text);
          if (!parsed.ok) return;
          const { seat, move } = parsed.value;
          if (!duel.whyIllegal(state, seat, move)) expect(duel.writeMove(state, seat, move)).toBe(text);
        },
      ),
      { numRuns: 2000 },
    );
  });
});
