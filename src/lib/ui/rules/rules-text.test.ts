import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import * as duelOptions from '$lib/games/duel/options';
import { PRESETS } from '$lib/games/mighty/presets';
import { isSameValue } from '$lib/games/house-rules';
import { isMoot } from '$lib/games/mighty/moot';
import { OPTIONS } from '$lib/games/mighty/options';
import { locales, overwriteGetLocale } from '$lib/paraglide/runtime';
import { anyDuelOptions } from '../../../../tests/suites/duel-arbitraries';
import { anyMightyTable } from '../../../../tests/suites/mighty-options';
import type { RulesText } from './rules-text';
import { writeRules as duelBook } from '../games/duel/rules-page';
import { writeRules as mightyBook } from '../games/mighty/rules/page';
import { searchBook } from './search';

type Options = Record<string, unknown>;

afterEach(() => overwriteGetLocale(() => 'en'));

const rulesIn = ({ chapters }: RulesText) => chapters.flatMap(({ rules }) => rules);
const textOf = (book: RulesText) => [...rulesIn(book), ...book.terms.map(({ meaning }) => meaning)].join('\n');

const GAMES = [
  {
    game: 'Mighty',
    write: mightyBook as (options: Options) => RulesText,
    names: Object.keys(OPTIONS),
    any: anyMightyTable as fc.Arbitrary<Options>,
    isMoot: (name: string, options: Options, other: Options) =>
      isMoot(options as never, name as never) ||
      // With no friend the declarer deals either way.
      (name === 'nextDealer' && Number(options.seats) < 4 && ![options, other].some((one) => one[name] === 'rotate')),
  },
  {
    game: 'Duel',
    write: duelBook as (options: Options) => RulesText,
    names: Object.keys(duelOptions.optionsSchema.entries),
    any: anyDuelOptions as fc.Arbitrary<Options>,
    isMoot: () => false,
  },
];

describe.each(GAMES)('the rules of $game', ({ write, names, any, isMoot }) => {
  it.each(locales)('change with every option in %s, unless another makes it moot', (locale) => {
    overwriteGetLocale(() => locale);
    const tried = new Set<string>();
    const property = fc.property(any, any, (options, other) => {
      const before = rulesIn(write(options)).join();
      for (const name of names.filter((one) => !isSameValue(options[one], other[one]))) {
        const changes = rulesIn(write({ ...options, [name]: other[name] })).join() !== before;
        expect(changes, name).toBe(!isMoot(name, options, other));
        if (changes) tried.add(name);
      }
    });
    fc.assert(property, { numRuns: 60 });
    expect([...tried].sort()).toEqual([...names].sort());
  });

  it.each(locales)('leave no gap and say nothing twice in %s', (locale) => {
    overwriteGetLocale(() => locale);
    const property = fc.property(any, (options) => {
      const book = write(options);
      expect(textOf(book)).not.toMatch(/undefined|null|NaN|[{}]/);
      for (const keys of [rulesIn(book), book.terms.map(({ name }) => name), book.chapters.map(({ title }) => title)])
        expect(new Set(keys).size).toBe(keys.length);
    });
    fc.assert(property, { numRuns: 20 });
  });
});

it.each<[Options, string, string]>([
  [{ throwIn: 'never' }, 'nobody may ask for a redeal', 'may then run'],
  [{ runPoll: false }, 'dealt again at once', 'may then run'],
  [{ opener: 'dealer' }, 'The dealer speaks first', 'dealer’s left'],
  [{ openerMustBid: false }, 'If all pass', 'must bid'],
  [{ lowestBid: 14 }, 'from 14 to 20', 'from 11'],
  [{ noTrump: true }, 'no-trump costs only 1', 'always one of the four suits'],
  [{ raiseSameTrump: true }, 'or any higher number', 'exactly the winning bid'],
  [{ raiseNewTrump: true }, 'may go higher', 'no higher than'],
  [{ trumpChangeCost: 0 }, 'at no cost', 'raises the contract'],
  [{ discardsCountFor: 'defenders' }, 'count for the defence', 'count for the declarer'],
  [{ trumpLeadOnFirstTrick: true }, 'may be a trump', 'may not be a trump'],
  [{ jokerOnFirstAndLast: 'powerful' }, 'keeps its power', 'by trick 9'],
  [{ jokerCall: 'choice' }, 'chooses whether to call', 'always calls'],
  [{ mightyAnswersCall: false }, 'Not even the Mighty', 'may play the Mighty instead'],
  [{ madeUnit: 'extraPlusOne' }, '14 points scores: declarer +6, friend +3, each defender −3', 'less 10'],
  [{ failedUnit: 'shortfall' }, '10 points scores: declarer −4, friend −2, each defender +2', 'ten or more'],
  [{ seats: 2, lowestBid: 7 }, 'taking 10 tricks scores: declarer +4, opponent −4', 'secret friend'],
  [{ seats: 2, lowestBid: 7 }, 'by trick 12', 'by trick 9'],
  [{ seats: 3 }, 'The joker killer is ♣7, or ♠7', 'The declarer calls a card'],
  [{ seats: 4 }, '14 points scores: declarer +4, friend +4, each defender −4', 'There are 52 cards'],
  [{ seats: 7 }, 'Each of the five gets 3 of them', 'gets 10 cards'],
  [{ nextDealer: 'rotate' }, 'passes to the left', 'friend deals'],
])('with %o Mighty says "%s" in place of "%s"', (change, now, before) => {
  const changed = textOf(mightyBook({ ...PRESETS.nts, ...change }));
  expect(changed).toContain(now);
  expect(changed).not.toContain(before);
  expect(textOf(mightyBook(PRESETS.nts))).toContain(before);
});

it('speaks of doubles, spells and tributes only where they are in force', () => {
  expect(textOf(mightyBook(PRESETS.nts))).not.toContain('doubles');
  expect(rulesIn(mightyBook(PRESETS.standard)).filter((rule) => rule.includes('doubles'))).toHaveLength(4);
  const { basic, classic, speed } = duelOptions.PRESETS;
  expect(textOf(duelBook(basic))).not.toMatch(/chain|takes one tribute|face down|both are destroyed/);
  for (const words of [
    'chain',
    'takes one tribute',
    'face down',
    'both are destroyed',
    'first turn too',
    'or after them',
  ])
    expect(textOf(duelBook(classic))).toContain(words);
  expect(textOf(duelBook(speed))).toMatch(/4000 life[^]*except the duel’s very first[^]*before your first attack/);
});

describe('a search', () => {
  const search = (query: string) => searchBook(mightyBook(PRESETS.nts), query);

  it.each(locales)('finds each Korean term first, and rules about it, in %s', (locale) => {
    overwriteGetLocale(() => locale);
    for (const word of ['주공', '프렌드', '기루다', '공약', '딜미스', '초구', '런', '백런']) {
      const found = searchBook(mightyBook(PRESETS.standard), word);
      expect(found.terms[0].korean).toContain(word);
      expect(rulesIn(found), word).not.toEqual([]);
    }
  });

  it('reads any case, width, spacing or Unicode form alike', () => {
    expect(search('joker call').terms[0].name).toBe('Joker call');
    for (const typed of ['  JOKER   Call ', 'ｊｏｋｅｒ　ｃａｌｌ', '"joker" call?'])
      expect(search(typed)).toEqual(search('joker call'));
    expect(search('주공'.normalize('NFD'))).toEqual(search('주공'));
    expect(rulesIn(search('♣3'))).toEqual([expect.stringContaining('killer')]);
    expect(search('zebra')).toEqual({ chapters: [], terms: [] });
  });

  it('only ever narrows the book, whatever is typed', () => {
    const whole = rulesIn(search(''));
    expect(whole).toEqual(rulesIn(mightyBook(PRESETS.nts)));
    const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 3 }), (query) =>
      rulesIn(search(query)).every((rule) => whole.includes(rule)),
    );
    fc.assert(property, { numRuns: 40 });
  });
});
