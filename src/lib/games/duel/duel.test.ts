import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { conforms } from '../../../../tests/suites/conformance';
import { anyDuelOptions, livelyMove, randomDeck, replaceHiddenCards } from '../../../../tests/suites/duel-arbitraries';
import { duel } from './duel';
import { PRESETS } from './options';

const RULE_SETS = [
  ...Object.entries(PRESETS).map(([name, options]) => ({ name, options: fc.constant(options) })),
  { name: 'random house rules', options: anyDuelOptions },
];

describe.each(RULE_SETS)('the duel under $name', ({ options }) => {
  conforms(duel, {
    options,
    entries: (rules, random) => [randomDeck(rules, random), randomDeck(rules, random)],
    choose: livelyMove,
    moveHiddenCards: replaceHiddenCards,
    games: 4,
  });

  it('has a legal deck for a player who brings none', () => {
    fc.assert(fc.property(options, (rules) => duel.parseEntry(rules, duel.defaultEntry(rules)).ok));
  });
});

describe('a match', () => {
  const [won, lost, drawn] = [
    [1, 0],
    [0, 1],
    [0, 0],
  ];

  it('of three is over as soon as one player has won two', () => {
    expect(duel.isMatchOver(3, [won, won])).toBe(true);
    expect(duel.isMatchOver(3, [won, lost])).toBe(false);
    expect(duel.isMatchOver(3, [won, drawn])).toBe(false);
    expect(duel.isMatchOver(3, [won, lost, drawn])).toBe(true);
  });
});
