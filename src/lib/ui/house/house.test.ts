import { readFileSync } from 'node:fs';
import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkRules } from '$lib/games/house-rules';
import { GAME_IDS, loadGame } from '$lib/games/registry';
import { seededRandom } from '$lib/core/random';
import { makeRecord } from '$lib/records/record';
import { replayAs } from '$lib/records/replay';
import { tidy } from '$lib/room/text';
import { anyDraft, anyHouseRules } from '../../../../tests/suites/house-options';
import { describe as say } from '../app/problems';
import { controlsOf } from './book';
import { loadRuleBooks } from './books';
import { duelBook } from '../games/duel/house-rules';
import { LONGEST_RULES_LINK, RULES_LINK_VERSION, makeRulesCode, parseRulesLink } from './link';
import { mightyBook } from '../games/mighty/rules/book';
import { optionsSchema as duelSchema } from '$lib/games/duel/options';
import { OPTIONS } from '$lib/games/mighty/options';
import * as v from 'valibot';
import { optionsMatching } from './option-search';
import { compare, presetIn, readNumber, summarise } from './words';

const BOOKS = await loadRuleBooks();
const parseLink = (text: string) => parseRulesLink(text, BOOKS);
const SCHEMAS = {
  mighty: { entries: Object.fromEntries(Object.entries(OPTIONS).map(([name, { schema }]) => [name, schema])) },
  duel: duelSchema,
};
const codeOf = (payload: unknown) => `1.${base64urlnopad.encode(new TextEncoder().encode(JSON.stringify(payload)))}`;
const keyOf = (text: string) => {
  const parsed = parseLink(text);
  return parsed.ok ? 'ok' : parsed.problem.key;
};

it('has a rule book for every game', () => {
  expect(BOOKS.map(({ id }) => id)).toEqual(GAME_IDS);
});

describe.each(BOOKS)('the house rules of $id', (book) => {
  const schemas: Record<string, v.GenericSchema & { options?: unknown[] }> = SCHEMAS[book.id as 'duel'].entries;

  it('have one control for every option', () => {
    const listed = book.groups.flatMap(({ controls }) => Object.keys(controls));
    expect(listed.sort()).toEqual(Object.keys(schemas).sort());
  });

  it.each(Object.entries(controlsOf(book)))('offer every value of %s, and no other', (name, { answers, range }) => {
    const isList = Array.isArray(Object.values(book.presets)[0][name]);
    const takes = (value: unknown) => v.is(schemas[name], isList ? [value] : value);
    if (range) return expect([range[0] - 1, ...range, range[1] + 1].map(takes)).toEqual([false, true, true, false]);
    const tried = (isList ? Object(schemas[name]).item : schemas[name]).options ?? [
      null,
      false,
      true,
      ...Array.from({ length: 200 }, (_, at) => at - 1),
    ];
    expect(new Set(answers?.map(({ value }) => value) ?? [false, true])).toEqual(new Set(tried.filter(takes)));
  });

  it('find no contradiction in a preset', () => {
    for (const options of Object.values(book.presets)) expect(checkRules(book, options).ok).toBe(true);
  });

  it('refuse just the drafts with a contradiction, and their remedies end them all', () => {
    fc.assert(
      fc.property(anyDraft(book), (draft) => {
        expect(checkRules(book, draft).ok).toBe(book.conflicts(draft).length === 0);
        let options = draft;
        for (let step = 0; step < 6; step++) {
          const [conflict] = book.conflicts(options);
          if (conflict) options = { ...options, [conflict.remedy[0]]: conflict.remedy[1] };
        }
        expect(checkRules(book, options).ok).toBe(true);
      }),
    );
  });

  it('come back whole from a link, under any name', () => {
    fc.assert(
      fc.property(anyHouseRules(book), fc.string({ unit: 'binary', maxLength: 30 }), (options, typed) => {
        const rules = { book, name: tidy(tidy(typed, 30), 30), options };
        const link = `Try these: https://example.test/app/#/house/shared/${makeRulesCode(rules)}.\r\n`;
        expect(parseLink(link)).toEqual({ ok: true, value: rules });
      }),
    );
  });

  it('are refused from a link that is cut anywhere', () => {
    fc.assert(
      fc.property(anyHouseRules(book), fc.nat(), (options, at) => {
        const code = makeRulesCode({ book, name: '금요일', options });
        expect(keyOf(code.slice(0, at % code.length))).toBe('problem_house_link_damaged');
      }),
    );
  });

  it('come out of a link playable, whatever values it holds', () => {
    const changes = fc.dictionary(fc.constantFrom(...Object.keys(schemas)), fc.oneof(fc.nat(20), fc.jsonValue()));
    fc.assert(
      fc.property(changes, (changed) => {
        const [preset] = Object.keys(book.presets);
        const parsed = parseLink(codeOf({ game: book.id, name: '', preset, changes: changed }));
        expect(
          parsed.ok
            ? checkRules(book, parsed.value.options).ok
            : say(parsed.problem) !== say({ key: 'problem_' as never }),
        ).toBe(true);
      }),
    );
  });
});

describe.each([
  [mightyBook, 'nts', { throwIn: 'never' }, 'A run can stop a redeal, but no hand may ask for one.'],
  [mightyBook, 'standard', { noTrump: false }, 'No-trump scores double, but it may not be bid.'],
  [duelBook, 'basic', { openingHand: 7 }, 'An opening hand of 7 is over the hand limit of 6.'],
  [duelBook, 'speed', { smallestDeck: 4 }, 'A deck of 4 has nothing left to draw after an opening hand of 4.'],
  [
    duelBook,
    'classic',
    { monsterZones: 1 },
    'A monster of level 7 or more needs two tributes, which one zone cannot hold.',
  ],
])('contradiction %#', (book, preset, changes, reason) => {
  it('is refused from a link, with the reason', () => {
    const parsed = parseLink(codeOf({ game: book.id, name: '', preset, changes }));
    expect(!parsed.ok && say(parsed.problem)).toBe(reason);
  });

  it('still replays in a record', async () => {
    const game = (await loadGame(book.id))!;
    const options = { ...book.presets[preset], ...changes };
    const deal = game.deal(options, Array(game.seats(options)).fill(game.defaultEntry(options)), 0, seededRandom(1));
    expect(replayAs(game, makeRecord(game, options, deal, [])).ok).toBe(true);
  });
});

describe('a link', () => {
  const payload = { game: 'mighty', name: 'Ours', preset: 'nts', changes: {} };

  it.each(JSON.parse(readFileSync(`tests/fixtures/rules-links-v${RULES_LINK_VERSION}.json`, 'utf8')))(
    'of the first release still opens: $game',
    ({ code, game, name, options }) => {
      const book = BOOKS.find(({ id }) => id === game)!;
      // An option added since is as it was before it could be chosen.
      expect(parseLink(code)).toEqual({
        ok: true,
        value: { book, name, options: { ...Object.values(book.presets)[0], ...options } },
      });
    },
  );

  it.each([
    ['problem_house_link_newer', '2.abc'],
    ['problem_house_link_newer', codeOf({ ...payload, game: 'bridge' })],
    ['problem_house_link_newer', codeOf({ ...payload, preset: 'constructor' })],
    ['problem_house_link_newer', codeOf({ ...payload, changes: { sixPlayers: true } })],
    ['problem_malformed', codeOf({ ...payload, changes: { lowestBid: 18 } })],
    ['problem_house_lowest_bid', codeOf({ ...payload, changes: { lowestBid: 9 } })],
    ['problem_house_link_damaged', codeOf({ ...payload, name: 'x'.repeat(61) })],
    ['problem_house_link_damaged', codeOf(payload).replace('1.', '0.')],
    ['problem_house_link_long', codeOf(payload).padEnd(LONGEST_RULES_LINK + 1)],
    ['ok', `\ufeff ${codeOf(payload).replace('1.', '１．')}`],
  ])('gives %s (%#)', (key, text) => {
    expect(keyOf(text)).toBe(key);
  });

  it('is refused, and never throws, when it is any other text', () => {
    fc.assert(fc.property(fc.oneof(fc.string(), fc.jsonValue().map(codeOf)), (text) => keyOf(text) !== 'ok'));
  });
});

it('names the differences from the nearest preset, in the order of the editor', () => {
  const options = { ...mightyBook.presets.standard, friendBySeat: true, lowestBid: 14 };
  const { differences } = compare(mightyBook, options);
  expect(differences.map(({ control, value, usual }) => [control.label(), value, usual])).toEqual([
    ['Lowest bid', '14', '13'],
    ['A player may be named as friend', 'Yes', 'No'],
  ]);
  expect(summarise(mightyBook, options)).toBe('Standard with 2 changes');
  expect(summarise(duelBook, { ...duelBook.presets.speed, life: 2000 })).toBe('Speed with 1 change');
});

it('finds an option by its label, its answers, its group or its Korean name', () => {
  const search = (query: string) => mightyBook.groups.flatMap((group) => optionsMatching(group, query));
  expect(search('')).toEqual(Object.keys(controlsOf(mightyBook)));
  expect(search(' BACK　Ｒun')).toEqual(['doubleBackRun', 'backRun']);
  expect([search('♥J'), search('노프렌드'), search('zebra')]).toEqual([['throwInAlso'], ['doubleOpenSolo'], []]);
  expect(search('redeals')).toEqual(['throwIn', 'throwInAlso', 'runPoll', 'throwInDealer']);
});

it('says of each school where its rules come from, and knows it by its options', () => {
  const schools = Object.entries(mightyBook.presetWords).filter(([, { source }]) => source?.());
  expect(schools.map(([preset]) => presetIn(mightyBook, mightyBook.presets[preset]))).toEqual(
    Object.keys(mightyBook.presets).slice(2),
  );
});

it('reads a number as it is typed', () => {
  const read = (text: string) => readNumber(text, [1, 999_999]);
  expect(['8000', ' 8,000 ', '８０００', '8 000', '8.000'].map(read)).toEqual(Array(5).fill(8000));
  expect(['', '0', '-5', '80.5', '1e3', '1000000', 'many'].map(read)).toEqual(Array(7).fill(null));
});
