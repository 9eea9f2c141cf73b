import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCases } from '../../../../../../tests/suites/cases';
import { countCopies } from '../deck';
import { writeDeck } from '../deck-list';
import { PRESET_NAMES } from '../../options';
import { POOL, poolCard } from '../../pool';
import { readDeckList } from './read';

function read(text: string) {
  const list = readDeckList(text);
  if (!list.ok) throw new Error(list.problem.key);
  const { counts, faults, notes } = list.value;
  const cards = Object.fromEntries([...counts].map(([id, count]) => [poolCard(id)!.name.en, count]));
  return { ...list.value, cards, reported: faults.map(({ line }) => line), noted: notes.map(({ line }) => line) };
}

const anyLanguage = fc.constantFrom('en', 'ko', 'zh-Hant');

it.each(readCases('deck-lists'))('reads $about', ({ text, expect: { cards, reported = [] } }) => {
  expect(read(text).reported).toEqual(reported);
  if (cards) expect(read(text).cards).toEqual(cards);
});

describe('three Razorfin and two Hush', () => {
  const KINDS = {
    markup: [
      '* **Razorfin** x3\n* _Hush_ x2',
      '**3x Razorfin**\n__2x Hush__',
      '*3x Razorfin*\n`2 Hush`',
      '```text\n3 Razorfin\n2 Hush\n```',
      '3 [Razorfin](https://example.org/cards/12#top)\n2 [[Hush]]',
      '[list]\n[*][b]3x[/b] [color=#ff0000]Razorfin[/color]\n[*][url=https://example.org/?c=4]Hush[/url] x2\n[/list]',
      '<ul><li>3&nbsp;Razorfin</li><li><b>2</b> Hush</li></ul>',
      '3 Razorfin<br>2 Hush',
      '> > 3 Razorfin\n>- 2 Hush',
      '「刃鰭鯊」×3\n【噤聲】×2',
    ],
    bullets: [
      '- [x] 3 Razorfin\n- [ ] 2 Hush',
      '🦈 3 Razorfin\n▶ Hush ✖️2',
      '① Razorfin x3\n② Hush x2',
      '1) Razorfin (3)\n2.Hush (2)',
      '#1 Razorfin x3\nNo. 2 Hush x2',
      '– 3 Razorfin\n+2 Hush',
    ],
    notes: [
      '3 Razorfin (better than Forge Ram)\n2 Hush - maybe swap one for 1 Lullaby',
      '3x Razorfin [1900/1200]\n2x Hush: stops spells',
      'Razorfin (Lv4) x3\nHush x2 — a must, really',
      'Razorfin - 3 - 1900 ATK\nHush: 2 copies, for spells',
      '3 Razorfin, best beater\n2 Hush <- key card',
      '3 Razorfin / 칼지느러미\n2 噤聲 (Hush)',
      '3 Razorfins\n2 Hush (Trap)',
    ],
    'several on a line': [
      '3 Razorfin 2 Hush',
      'Razorfin x3 / Hush x2',
      'Razorfin (3); Hush (2)',
      '3 Razorfin and 2 Hush.',
      'Razorfin: 3, Hush: 2',
      'Razorfin, Razorfin, Hush, Razorfin, Hush',
      '刃鰭鯊×3、噤聲×2',
      '3,Razorfin,2,Hush',
      'Monsters: 3 Razorfin\nBack row: 2 Hush',
      '[Monsters] 3 Razorfin\nTraps (2) - 2 Hush',
    ],
    counters: [
      '칼지느러미 3개\n쉿 2매',
      '칼지느러미 세 장\n쉿 두장',
      '三張刃鰭鯊\n噤聲 兩張',
      '刃鰭鯊 3枚\n噤聲*2',
      'three Razorfin\nHush 2 pcs',
    ],
    columns: [
      'Type,Name,Level,Qty\nMonster,Razorfin,4,3\nTrap,Hush,,2',
      'sep=;\nNo.;Card;Copies;Note\n1;Razorfin;3,0;"fast; 2 is too few"\n2;Hush;2;Lullaby\n;Total;5;',
      '#,Card,Qty\n1,Razorfin,3\n2,Hush,2',
      '#,Card\n3,Razorfin\n2,Hush',
      '| Card | ATK | Count |\n|:--|--:|---|\n| **Razorfin** | 1900 | 3 |\n| Hush | - | 2 |',
      '이름\t레벨\t수량\n칼지느러미\t4\t3\n쉿\t\t2',
      'name,note,count\nRazorfin,"two\nlines",3\nHush,,2',
      'Name,Main,Side\nRazorfin,3,0\nHush,2,1\nLullaby,0,2',
      'Monster\tRazorfin\t4\t3\nTrap\tHush\t2',
      'count,name\n3.00E+00,Razorfin\n2e0,Hush',
      '"Razorfin","3"\n"Hush","2"',
      'Name,Level,How many\nRazorfin,4,3\nHush,,2',
    ],
    headings: [
      '## Monsters (3)\n3 Razorfin\n\n## Traps (2)\n2 Hush\n\nTotal: 5',
      '■ 몬스터 (3장)\n칼지느러미 3\n[함정]\n쉿 2',
      '主牌組（5張）\n怪獸卡：\n3 刃鰭鯊\n陷阱卡：\n2 噤聲',
      'Extra Deck (0)\n3 Razorfin\n# extra damage\n2 Hush',
    ],
  };

  describe.each(Object.entries(KINDS))('are read from %s', (_, texts) => {
    it.each(texts)('%j', (text) => {
      expect(read(text)).toMatchObject({ reported: [], noted: [] });
      expect(read(text).cards).toEqual({ Razorfin: 3, Hush: 2 });
    });
  });

  it.each([
    ['3 Razorfin\n2 Hush\n\n**Sideboard (3)**\n1 Hush\n2 Nonesuch', [5, 6]],
    ['3 Razorfin\n2 Hush\nSide: 1 Hush, 2 Lullaby', [3]],
    ['사이드 덱\n쉿 1장\n메인 덱\n칼지느러미 3장\n쉿 2장', [2]],
    ['Monsters\n3 Razorfin\nExtra deck\n1 Sunmane\nTraps\n2 Hush', [4]],
    ['Monsters\n3 Razorfin\nTraps\n2 Hush\n// Side\nMonsters\n1 Sunmane\nSpells\n1 Lullaby', [7, 9]],
    ['Card,Qty,Section\nRazorfin,3,Main\nLullaby,1,Side\nHush,2,Main', [3]],
    ['3 Razorfin\n2 Hush\n5\nOn the side:\n1 Hush', [5]],
    ['3 Razorfin\n1 Lullaby (side)\n2 Hush', [2]],
    ['3 Razorfin\n~~1 Lullaby~~\n# 1 Sunmane\n2 Hush', [2, 3]],
    ['Razorfin Rush\nby Jun\n3 Razorfin\n**Good luck**\n2 Hush', [1, 2, 4]],
  ])('are read from %j, with a note on what is left out', (text, noted) => {
    expect(read(text)).toMatchObject({ reported: [], noted });
    expect(read(text).cards).toEqual({ Razorfin: 3, Hush: 2 });
  });
});

it("takes a word of a card's name above a counted list for its title, and says so", () => {
  expect(readDeckList('Pond\n3 Razorfin')).toMatchObject({
    value: { title: 'Pond', faults: [], notes: [{ line: 1 }] },
  });
  expect(read('Pond\nRazorfin').reported).toEqual([1]);
});

describe('fusion monsters', () => {
  it.each([
    ['3 Razorfin\nExtra\n2 Magma Drake', []],
    ['3 Razorfin\nExtra deck (3):\nMagma Drake x2\n1 Hush', [4]],
    ['3 Razorfin\n엑스트라 덱\n2 Magma Drake', []],
    ['額外牌組：2 Magma Drake, 1 Hush\n主牌組\n3 Razorfin', [1]],
    ['#main\n3 Razorfin\n#extra\nMagma Drake\n!side\nMagma Drake\nHush', [7]],
    ['2 Magma Drake (extra)\n3 Razorfin', []],
    ['2 Magma Drake\n3 Razorfin', []],
  ])('are read from %j, with a note on any other card set aside', (text, noted) => {
    expect(read(text)).toMatchObject({ reported: [], noted });
    expect(read(text).cards).toEqual({ Razorfin: 3, 'Magma Drake': 2 });
  });

  it.each(['2 Magma Drak', '2-3 Magma Drake'])('are not lost without a report from %j', (line) => {
    expect(read(`3 Razorfin\nExtra deck\n${line}`)).toMatchObject({ reported: [3], noted: [] });
  });
});

describe('a line that could mean two things, or none, is reported', () => {
  it.each([
    ...['2-3 Razorfin', 'Razorfin (maybe 2)', '3 Razorfin or Forge Ram', '3 Razorfin Forge Ram', '1,Razorfin,3'],
    ...['#2 Razorfin', 'Razorfin,#N/A', 'Razorfin,-1', '1,000 Razorfin', '3 Razorfin (+1 Forge Ram)', 'MVP: Razorfin'],
    ...['**3x** Razorfn', '**Razorfn**', '[Razorfn]', 'Monsters: 3 Razorfn', '2 Razorfin Knight', '3 \uFFFD\uFFFD'],
    ...['Razorfin, Forge Ram x2 each', '3 Razorfin (1 side)', 'x3', 'Razorfin - Forge Ram', 'Main,,Side'],
  ])('%j', (line) => {
    expect(read(`2 Hush\n${line}`)).toMatchObject({ reported: [2] });
    expect(read(`2 Hush\n${line}`).cards).toEqual({ Hush: 2 });
  });

  it('as is a row whose count is missing', () => {
    expect(read('name,qty\nRazorfin,\nSunmane,some\nHush,2').reported).toEqual([2, 3]);
  });

  it('with the rest of its line, which is kept', () => {
    expect(read('3 Razorfin, 2 Sunmain, Hush')).toMatchObject({
      cards: { Razorfin: 3, Hush: 1 },
      faults: [{ why: 'unknown', nearest: 'sunmane', count: 2, around: ['3 Razorfin, ', ', Hush'] }],
    });
  });
});

it('refuses text of which hundreds of lines cannot be read', () => {
  expect(readDeckList('lorem ipsum\n'.repeat(501))).toMatchObject({ problem: { key: 'problem_deck_not_a_list' } });
});

it('takes a title from a comment, as the first release copied it, or from words above the list', () => {
  for (const top of ['# Deep Blue', '**Deep Blue**', 'Deck: Deep Blue', '== Deep Blue ==', 'Name: Deep Blue']) {
    expect(read(`${top}\n3 Razorfin`), top).toMatchObject({ title: 'Deep Blue', reported: [] });
  }
});

it('gives back a copied deck with its name and preset, whatever the name', () => {
  const anyName = fc.oneof(
    fc.constantFrom('Side', '3 Hush', 'rules: speed', 'name, count', '#1 // ①', 'Monsters'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const anyCards = fc.array(fc.constantFrom(...POOL.map(({ id }) => id)), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(anyName, fc.constantFrom(...PRESET_NAMES), anyCards, anyLanguage, (name, preset, cards, language) => {
      expect(read(writeDeck({ name, preset, cards }, language))).toMatchObject({
        title: name.trim() || null,
        preset,
        counts: countCopies(cards),
        faults: [],
        notes: [],
      });
    }),
  );
});

it('reads any card in any mix of bullet, markup, count and note', () => {
  const layout = fc.tuple(
    fc.constantFrom('', '- ', '> ', '7. ', '• '),
    fc.constantFrom('_', '**_**', '[b]_[/b]', '<i>_</i>', '"_"'),
    fc.constantFrom('# _', '#x _', '_ x#', '_ (#)', '_ #장', '#張_', '_\t#', '#,_'),
    fc.constantFrom('', ' (good)', ' - my pick', ' // 2 is fine'),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...POOL),
      anyLanguage,
      fc.integer({ min: 1, max: 3 }),
      layout,
      (card, language, count, parts) => {
        const [bullet, markup, counted, note] = parts;
        const name = markup.replace('_', card.name[language]);
        const { cards, reported } = read(bullet + counted.replace('#', String(count)).replace('_', name) + note);
        expect([cards, reported]).toEqual([{ [card.name.en]: count }, []]);
      },
    ),
    { numRuns: 1000 },
  );
});

it('never drops a counted card without a word, whatever marks stand around it', () => {
  const marks = fc.string({ unit: fc.constantFrom(...'*_[]()<>:-=|,;."`~ \t'), maxLength: 4 });
  fc.assert(
    fc.property(marks, marks, marks, (before, between, after) => {
      const { cards, reported, noted } = read(`2 Hush\n${before}3x ${between} Razorfin${after}`);
      expect(cards.Razorfin === 3 || (!cards.Razorfin && [...reported, ...noted].includes(2))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
