import { describe, expect, test } from 'vitest';
import { HEARTS } from '$lib/games/mighty/cards';
import { PRESETS } from '$lib/games/mighty/presets';
import { moveAt, movesOfAllLevels, viewAt } from '../../../../tests/suites/mighty-positions';
import { bestTrump } from './hand-value';

const { standard } = PRESETS;
const MONSTER = 'SA JK HA HK HQ HJ H9 H8 DA CA';
const GOOD = 'JK HA HK H9 H6 H4 DA D3 C7 C5';
const POOR = 'SQ S7 S4 H5 H3 DJ D6 D2 C9 C4';
const POINTLESS = 'S2 S3 S5 H2 H7 D4 D5 D7 C2 C6';

describe('throwing in', () => {
  test('a hand without points is thrown in', () => {
    expect(movesOfAllLevels({ hands: [POINTLESS] })).toEqual(['redeal']);
  });

  test('the joker makes it worth keeping', () => {
    expect(movesOfAllLevels({ hands: [POINTLESS.replace('C6', 'JK')] })).toEqual(['keep']);
  });

  test('only a hand that may take every point runs', () => {
    expect(movesOfAllLevels({ hands: [POINTLESS, MONSTER], moves: 'redeal' })).toEqual(['run H']);
    expect(movesOfAllLevels({ hands: [POINTLESS, POOR], moves: 'redeal' })).toEqual(['pass']);
  });
});

describe('the auction', () => {
  test('the best trump is the long, strong suit', () => {
    expect(bestTrump(viewAt({ hands: [GOOD] }).hand)).toBe(HEARTS);
  });

  test('where a higher bid pays no more, even the best hand bids the least', () => {
    expect(movesOfAllLevels({ hands: [MONSTER] })).toEqual(['bid H 11']);
  });

  test('where it pays more and cannot be raised later, a strong hand jumps', () => {
    const rules = { ...standard, raiseSameTrump: false, noTrump: false };
    expect(moveAt({ rules, hands: [MONSTER] })).toMatch(/^bid H (17|18|19|20)$/);
  });

  test('a poor hand passes, or bids the least if it must', () => {
    expect(movesOfAllLevels({ rules: standard, hands: [POOR] })).toEqual(['pass']);
    expect(moveAt({ hands: [POOR] })).toMatch(/^bid . 11$/);
  });

  test('a good hand competes, but not beyond its strength', () => {
    expect(movesOfAllLevels({ hands: [POOR, GOOD], moves: 'bid S 12' })).toEqual(['bid H 13']);
    expect(movesOfAllLevels({ hands: [POOR, GOOD], moves: 'bid S 18' })).toEqual(['pass']);
  });

  test('a hand of top cards and no long suit bids no-trump where there is one', () => {
    expect(moveAt({ rules: standard, hands: ['SA JK SK HA HK DA DK DQ CA CK'] })).toBe('bid N 13');
  });
});
