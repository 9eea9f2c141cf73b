import { describe, expect, test } from 'vitest';
import { PRESETS } from '$lib/games/mighty/presets';
import { moveAt, movesOfAllLevels, viewAt, type SetPosition } from '../../../../tests/suites/mighty-positions';
import { readingOf } from './reading';
import { STYLES } from './style';

const HANDS = [
  'HA HK HQ H9 H5 DA D4 C3 C6 S5',
  'H2 H7 DK D8 D2 CA C9 S9 S8 S2',
  'SA H3 HT DQ D5 CJ C4 C2 S7 S3',
  'JK H4 HJ DJ D6 CK C7 C5 SQ S4',
  'H6 H8 SK SJ ST S6 CQ CT C8 D7',
];

/** Seat 0 plays 14 in hearts. Seat 2 holds the Mighty, and seat 3 the joker. */
function after(friend: string, cards: string, rules: SetPosition['rules'] = PRESETS.nts): SetPosition {
  const exchange = `bid H 14,pass,pass,pass,pass,discard D3,discard D9,discard DT,contract H 14,friend ${friend}`;
  return { rules, hands: HANDS, kitty: 'D3 D9 DT', moves: [exchange, ...cards.split(' ').filter(Boolean)].join() };
}

describe('giving points', () => {
  test("the friend puts a point on the declarer's sure trick", () => {
    expect(movesOfAllLevels(after('SA', 'DA D2 D5 D6 D7 S5 S2 S3 JK S6 H4 H6 HA H2'))).toEqual(['HT']);
  });

  test("a defender puts a point on another defender's sure trick", () => {
    expect(movesOfAllLevels(after('seat 2', 'C6 CA C2 C5', { friendBySeat: true }))).toEqual(['CT']);
  });

  test("a defender keeps points off the declarer's trick", () => {
    expect(movesOfAllLevels(after('SA', 'S5 S2 SA S4'))).toEqual(['S6']);
  });
});

describe('taking points', () => {
  test("a defender who plays last ruffs the declarer's ace", () => {
    expect(movesOfAllLevels(after('SA', 'D4 D2 DQ D6 D7 H3 H4 H6 H9 H2 DA D8 D5 DJ'))).toEqual(['H8']);
  });
});

describe('calling the joker', () => {
  const firstTrick = 'DA D2 D5 D6 D7';

  test("the declarer calls a defender's joker", () => {
    expect(moveAt(after('SA', firstTrick))).toBe('C3');
    expect(moveAt(after('SA', firstTrick, PRESETS.standard))).toBe('C3 call');
  });

  test("the declarer does not call the friend's joker", () => {
    expect(movesOfAllLevels(after('JK', firstTrick))).not.toContain('C3');
    expect(movesOfAllLevels(after('JK', firstTrick, PRESETS.standard))).not.toContain('C3 call');
  });
});

describe('the Mighty', () => {
  test('is not spent on an empty trick', () => {
    expect(movesOfAllLevels(after('SA', 'S5 S9'))).not.toContain('SA');
  });

  test('rescues a trick with points in it', () => {
    expect(movesOfAllLevels(after('SA', 'C6 CA'))).toEqual(['SA']);
  });

  test("does not top the declarer's ace", () => {
    expect(movesOfAllLevels(after('SA', 'DA DK'))).not.toContain('SA');
  });
});

describe('leading', () => {
  test('the declarer opens with a side ace', () => {
    expect(movesOfAllLevels(after('SA', ''))).toEqual(['DA']);
  });

  test('the declarer draws trumps from the top', () => {
    expect(moveAt(after('JK', 'DA D2 D5 D6 D7'))).toBe('HA');
  });

  test('the friend returns a trump', () => {
    expect(moveAt(after('SA', 'C6 CA SA C5 C8'))).toMatch(/^H/);
  });

  test('a defender does not lead trumps for the declarer', () => {
    expect(moveAt(after('SA', 'D4 DK D5 D6 D7'))).not.toMatch(/^H/);
  });

  test('when the first trick names the friend, the declarer tries to lose it and the others to win it', () => {
    expect(moveAt(after('first', ''))).not.toBe('DA');
    expect(moveAt(after('first', 'C6'))).toBe('CA');
  });
});

describe('reading the table', () => {
  const readingAfter = (cards: string) => readingOf(viewAt(after('SA', cards)), STYLES.club);

  test("a seat that puts a point on the declarer's ace is taken for the friend", () => {
    const { partners } = readingAfter('DA D2 DQ D6');
    expect(partners[2]).toBeLessThan(0.35);
    expect(Math.min(partners[1], partners[3])).toBeGreaterThan(0.8);
  });

  test('a seat that shows out of a suit is given none of it', () => {
    const { where } = readingAfter('DA D2 D5 D6 D7 D4 D8 DQ DJ C8');
    expect(where.unseen[1].length).toBeGreaterThan(0);
    for (const card of where.unseen[1]) expect(where.chances[card][4]).toBe(0);
  });
});
