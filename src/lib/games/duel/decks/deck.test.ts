import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countCopies, deckProblems, parseEntry } from './deck';
import { makeDeckCode, parseDeckCode } from './deck-link';
import { writeDeckList } from './deck-list';
import { readDeckList } from './list/read';
import { PRESETS } from '../options';
import { POOL } from '../pool';
import { STARTERS } from './starters';

const anyCards = fc.array(fc.constantFrom(...POOL.map((card) => card.id)), { minLength: 1, maxLength: 60 });

function read(text: string) {
  const list = readDeckList(text);
  if (!list.ok) throw new Error(list.problem.key);
  return { ...list.value, counts: Object.fromEntries(list.value.counts) };
}

describe('the limits of a deck', () => {
  const basic = STARTERS[0].cards;
  const keys = (list: string[], options = PRESETS.basic) => deckProblems(options, list).map(({ key }) => key);

  it.each(STARTERS)('are kept by the starter $id', ({ preset, cards }) => {
    expect(keys(cards, PRESETS[preset])).toEqual([]);
  });

  it('are each named when broken', () => {
    expect(keys(basic.slice(1))).toEqual(['problem_deck_too_small']);
    expect(keys(basic, PRESETS.speed)).toEqual(['problem_deck_too_large']);
    expect(keys([...basic, ...Array(4).fill('old-burrower')])).toEqual(['problem_deck_copies']);
    expect(keys([...basic, 'rockslide', 'rockslide'], PRESETS.classic)).toEqual(['problem_deck_copies']);
    expect(keys([...basic, 'moss-colossus'])).toEqual(['problem_deck_mid_level']);
    expect(keys([...basic, 'tidecoil'])).toEqual(['problem_deck_high_level']);
    expect(keys([...basic, 'hush', 'needle-wasp'])).toEqual(['problem_deck_not_allowed', 'problem_deck_not_allowed']);
    expect(keys([...basic, '4/9000/9000'])).toEqual(['problem_deck_unknown_card']);
  });

  it('are checked in what a seat brings, which then tells nothing of its order', () => {
    expect(parseEntry(PRESETS.basic, [...basic].reverse())).toEqual({ ok: true, value: basic });
    for (const bad of [null, 'hush', [1], basic.slice(1)]) expect(parseEntry(PRESETS.basic, bad).ok).toBe(false);
  });
});

describe('a typed list', () => {
  it.each([
    ...['3 Flicker Fox', '3x Flicker Fox', '3 X flicker fox', '3xFlicker Fox', 'x3 FLICKER  FOX', '3× Flicker-Fox'],
    ...['Flicker Fox x3', 'Flicker Fox ×3', 'Flicker Foxx3', 'Flicker Fox 3', 'Flicker Fox (3)', 'Flicker Fox: 3x'],
    ...['3\tFlicker Fox', '"Flicker Fox",3', '3;Flicker Fox;', '3.0,Flicker Fox', '３\u3000Ｆｌｉｃｋｅｒ Fox'],
    ...['- 3 Flicker Fox', '• Flicker Fox x 3', '1. 3x Flicker Fox', '3 Flicker Fox # fast', '3 Flicker Fox // fast'],
    ...[
      '3 불꽃 여우',
      '불꽃여우 3장',
      '3張閃焰狐',
      '閃焰狐x3',
      '3 불꽃 여우'.normalize('NFD'),
      '3 copies of Flicker Fox',
    ],
    ...['Flicker Fox\nflicker fox\r閃焰狐', '\uFEFF2 Flicker Fox\r\n\r\nFlicker Fox\r\n0 Hush\r\n'],
  ])('reads %j as three copies', (text) => {
    expect(read(text)).toMatchObject({ counts: { 'flicker-fox': 3 }, faults: [] });
  });

  it('skips a title, headings and comments', () => {
    const lines = [
      'My burn deck 2026',
      'Monsters (2)',
      '2 Sunmane',
      '# two',
      'Big plays:',
      '[Side]',
      '== Traps ==',
      '함정 1장',
    ];
    expect(read([...lines, 'Hush', '-----', 'Total: 3 cards'].join('\n'))).toEqual({
      counts: { sunmane: 2, hush: 1 },
      title: 'My burn deck 2026',
      preset: null,
      faults: [],
      notes: [{ line: 1, text: 'My burn deck 2026', why: 'words' }],
    });
  });

  it('gives an unknown name its line and the nearest card, and keeps the rest', () => {
    const { counts, faults } = read('Cindr Wyrm\n2 Sunmane\n\n3 잿불 고롱\nwyvern x2');
    expect(counts).toEqual({ sunmane: 2 });
    expect(faults.map((fault) => fault.why === 'unknown' && [fault.line, fault.nearest, fault.count])).toEqual([
      [1, 'cinder-wyrm', 1],
      [4, 'cinder-wyrm', 3],
      [5, 'lance-wyvern', 2],
    ]);
  });

  it.each(['3 Zzzzzz Qqqq', 'Zzzzzz Qqqq x3', '-2 Hush', '2.5 Hush', '1000000000 Hush', '2 Hush 3'])(
    'reports %j, even on the first line',
    (line) => {
      expect(read(`${line}\nSunmane`)).toMatchObject({ counts: { sunmane: 1 }, faults: [{ line: 1 }] });
    },
  );

  it('is refused when it is empty or over 100 kB', () => {
    expect(readDeckList('# nothing\n')).toMatchObject({ problem: { key: 'problem_deck_list_empty' } });
    expect(readDeckList('쉿\n'.repeat(25_001))).toMatchObject({ problem: { key: 'problem_deck_list_too_long' } });
  });

  it('reads back its normal form in every language', () => {
    fc.assert(
      fc.property(anyCards, fc.constantFrom('en', 'ko', 'zh-Hant'), (cards, language) => {
        const counts = countCopies(cards);
        expect(read(writeDeckList(counts, language))).toEqual({
          counts: Object.fromEntries(counts),
          title: null,
          preset: null,
          faults: [],
          notes: [],
        });
      }),
    );
  });

  it('keeps a good line whatever follows it', () => {
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => read(`2 Sunmane\n${text}`).counts.sunmane === 2));
  });
});

describe('a deck link', () => {
  it('gives back the deck, and is refused when cut short', () => {
    fc.assert(
      fc.property(anyCards, fc.string({ unit: 'grapheme', maxLength: 4 }), (cards, name) => {
        const deck = { name: name.slice(0, 40), preset: 'speed' as const, cards: [...cards].sort() };
        const code = makeDeckCode(deck);
        expect(parseDeckCode(code)).toEqual({ ok: true, value: deck });
        expect(parseDeckCode(code.slice(0, -8)).ok).toBe(false);
      }),
    );
  });

  it('of the first version still opens', () => {
    expect(
      parseDeckCode('1.q1bKS8xNVbJSer2tQ0lHqaAotTi1BMhNzkksLs5MBgolJxalFCtZVStllBZnKFkZ6igVl-blJuYBNRnV1gIA'),
    ).toEqual({
      ok: true,
      value: { name: '불', preset: 'classic', cards: ['hush', 'sunmane', 'sunmane'] },
    });
  });

  it('says when it comes from a newer version, and refuses any other text', () => {
    expect(parseDeckCode('2.abc')).toMatchObject({ problem: { key: 'problem_deck_link_newer' } });
    fc.assert(fc.property(fc.string(), (text) => !parseDeckCode(`1.${text}`).ok));
  });
});
