import fc from 'fast-check';
import { expect, it } from 'vitest';
import { duelBook } from '$lib/ui/games/duel/house-rules';
import { randomDeck } from '../../../../../tests/suites/duel-arbitraries';
import { anyHouseRules } from '../../../../../tests/suites/house-options';
import { seededRandom } from '../../../core/random';
import { deckProblems } from './deck';
import { PRESETS, PRESET_NAMES, type DuelOptions } from '../options';
import { POOL, poolCard } from '../pool';
import { STARTERS, defaultDeck, fittedDeck } from './starters';

const anyRules = anyHouseRules<DuelOptions>(duelBook);

it('makes any list legal under any rules', () => {
  const anyList = fc.array(fc.constantFrom('no-such-card', ...POOL.map(({ id }) => id)), {
    maxLength: 90,
    size: 'max',
  });
  fc.assert(
    fc.property(anyRules, anyList, (options, list) => deckProblems(options, fittedDeck(options, list)).length === 0),
  );
});

it('leaves a legal deck as it is', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (options, seed) => {
      const deck = randomDeck(options, seededRandom(seed));
      expect(fittedDeck(options, deck)).toEqual(deck);
    }),
    { numRuns: 30 },
  );
});

it("gives a preset's first starter by default", () => {
  for (const preset of PRESET_NAMES)
    expect(defaultDeck(PRESETS[preset])).toEqual(STARTERS.find(({ id }) => id.startsWith(preset))!.cards);
});

it('keeps the mix of a deck that it halves', () => {
  const { cards } = STARTERS.find(({ id }) => id === 'classic-reef')!;
  const half = fittedDeck({ ...PRESETS.classic, smallestDeck: 20, largestDeck: 20 }, cards);
  const count = (list: string[], type: string) => list.filter((id) => poolCard(id)!.type === type).length;
  for (const type of ['monster', 'spell', 'trap'])
    expect(Math.abs(count(half, type) - count(cards, type) / 2)).toBeLessThanOrEqual(1.5);
});
