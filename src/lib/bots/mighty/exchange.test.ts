import { describe, expect, test } from 'vitest';
import type { QuickLevel } from '../bot';
import { PRESETS } from '$lib/games/mighty/presets';
import { moveAt, type SetPosition } from '../../../../tests/suites/mighty-positions';

/** Seat 0 wins the auction in hearts, and the bot makes the five moves of the exchange. */
function exchange(hand: string, kitty: string, rules: SetPosition['rules'] = PRESETS.nts, level: QuickLevel = 'club') {
  const moves = ['bid H 13', 'pass', 'pass', 'pass', 'pass'];
  const withoutThrowIn = { ...rules, throwIn: 'never' as const };
  while (moves.length < 10) {
    moves.push(moveAt({ rules: withoutThrowIn, hands: [hand], kitty, moves: moves.join() }, level));
  }
  const discards = moves.slice(5, 8).map((move) => move.replace('discard ', ''));
  return { discards: discards.sort().join(' '), contract: moves[8], friend: moves[9] };
}

describe('discarding', () => {
  const hand = 'JK HA HK H9 H6 H4 DA D7 D5 D4';

  test('club banks loose points and clears a short suit', () => {
    expect(exchange(hand, 'CQ C6 SJ').discards).toBe('C6 CQ SJ');
  });

  test('novice throws its lowest cards', () => {
    expect(exchange(hand, 'CQ C9 SJ', PRESETS.nts, 'novice').discards).toBe('D4 D5 D7');
  });

  test('points are kept back where discards count for the defenders', () => {
    const [longDiamonds, kitty] = ['JK HA HK HQ H6 H4 DQ DJ D5 D4', 'D2 CA H2'];
    expect(exchange(longDiamonds, kitty).discards).toBe('D2 DJ DQ');
    expect(exchange(longDiamonds, kitty, { discardsCountFor: 'defenders' }).discards).toBe('D2 D4 D5');
  });

  test('the joker killer is kept while the joker is out', () => {
    expect(exchange('HA HK HQ H6 H4 DA D7 D5 S8 S4', 'C3 C6 S2').discards).not.toContain('C3');
  });
});

describe('the final contract', () => {
  test('trump changes when the kitty makes another suit far better, and the discards follow', () => {
    const { contract, discards } = exchange('JK H9 H6 H4 H2 DK DJ D8 D3 CA', 'DA DQ D9');
    expect(contract).toBe('contract D 15');
    expect(discards).toMatch(/^H. H. H.$/);
  });

  test('trump stays when another suit is only a little better', () => {
    expect(exchange('JK HA H9 H6 H4 H2 DK D8 D3 C7', 'DA D9 S4').contract).toBe('contract H 13');
  });

  test('a strong hand raises only where that pays', () => {
    const [hand, kitty] = ['JK HA HK HQ H9 H6 H4 DA D7 C5', 'CA S5 S4'];
    const rules = { ...PRESETS.standard, noTrump: false };
    expect(exchange(hand, kitty, rules).contract).toMatch(/^contract H (16|17|18|19)$/);
    expect(exchange(hand, kitty, { ...rules, madeUnit: 'pointsOverTen' }).contract).toBe('contract H 13');
  });
});

describe('the friend call', () => {
  test.each([
    ['the Mighty first', 'JK HA HK H9 H6 H4 DA D7 D5 D4', 'friend SA'],
    ['then the joker', 'SA HA HK H9 H6 H4 DA D7 D5 D4', 'friend JK'],
    ['then the best missing trump', 'SA JK HA H9 H6 H4 H3 D7 D5 D4', 'friend HK'],
    ['then the ace over its losers', 'SA JK HA HK HQ H4 D8 D7 D5 D4', 'friend DA'],
    ['nobody when every card wins', 'SA JK HA HK HQ H9 H4 H3 DA DK', 'friend none'],
  ])('is %s', (_, hand, call) => {
    expect(exchange(hand, 'C2 C4 S6').friend).toBe(call);
  });
});
