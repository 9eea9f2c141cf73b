import { describe, expect, test } from 'vitest';
import { moveAt, movesOfAllLevels } from '../../../../tests/suites/mighty-positions';

describe('the draft', () => {
  const rules = { seats: 2, opener: 'dealer' } as const;
  const takeOf = (stock: string, moves?: string) => moveAt({ rules, hands: [], stock, moves });

  test('a master is kept, by every level', () => {
    expect(movesOfAllLevels({ rules, hands: [], stock: 'JK' })).toEqual(['take open']);
    expect(movesOfAllLevels({ rules, hands: [], stock: 'SA' })).toEqual(['take open']);
  });

  test('a small card is kept in the long suit, and let go in another', () => {
    const threeHearts = 'HK D2 C2 D3 HQ D4 C4 D5 H9 D6 C5 D7';
    const moves = new Array(6).fill('take open').join();
    expect(takeOf(`${threeHearts} H4`, moves)).toBe('take open');
    expect(takeOf(`${threeHearts} S4`, moves)).toBe('take blind');
  });
});

describe('the kill', () => {
  const rules = { seats: 6 };
  const won = 'bid H 11,pass,pass,pass,pass,pass';

  test('the declarer names the card that would help it most', () => {
    expect(movesOfAllLevels({ rules, hands: ['SA HA HK H9 H8 D5 C4 C2'], moves: won })).toEqual(['kill JK']);
    expect(movesOfAllLevels({ rules, hands: ['JK SA HA H9 H8 D5 C4 C2'], moves: won })).toEqual(['kill HK']);
  });

  test('after a miss it names its best missing trump', () => {
    const position = { rules, hands: ['SA HK HQ H9 H8 D5 C4 C2'], kitty: 'JK S2 S3 S4 S5', moves: `${won},kill JK` };
    expect(moveAt(position)).toBe('kill HA');
  });
});
