import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '$lib/games/mighty/presets';
import type { Row } from '../scripts/arena/contest';
import { meanOf, ratioOf } from '../scripts/arena/estimate';
import { parseFlags } from '../scripts/arena/flags';
import { mightyContest } from '../scripts/arena/mighty';

const least = ({ mean, margin }: Row) => mean - margin;

function arena(...args: string[]) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/arena/main.ts', ...args], { encoding: 'utf8' });
}

describe('the strength of the Mighty bots', () => {
  test('under nts club gains 1.8 over random cards, beats novice and makes 60% of its contracts', () => {
    const [overRandom, overNovice, made] = mightyContest.measure(PRESETS.nts, 200, 1);
    expect(least(overRandom)).toBeGreaterThanOrEqual(1.8);
    expect(least(overNovice)).toBeGreaterThan(0);
    expect(made.mean).toBeGreaterThanOrEqual(0.6);
  });

  test('under standard club wins too, and few deals are thrown in', () => {
    const [overRandom, overNovice, , thrownIn] = mightyContest.measure(PRESETS.standard, 100, 1);
    expect(least(overRandom)).toBeGreaterThan(0);
    expect(least(overNovice)).toBeGreaterThan(0);
    expect(thrownIn.mean).toBeLessThan(0.1);
  });
});

describe('the arena', () => {
  test('an interval is 1.96 standard errors wide on each side', () => {
    const { mean, margin } = meanOf([2, 4, 4, 4, 5, 5, 7, 9]);
    expect(mean).toBe(5);
    expect(margin).toBeCloseTo(1.4816, 4);
  });

  test('a share of events is as unsure as the deals that they came in', () => {
    expect(ratioOf([0, 10, 0, 10], [10, 10, 10, 10])).toEqual({
      mean: 0.5,
      margin: expect.closeTo(meanOf([0, 1, 0, 1]).margin),
    });
    expect(ratioOf([1, 2, 3], [2, 4, 6])).toEqual({ mean: 0.5, margin: 0 });
  });

  test('a seed repeats its figures, and another seed gives others', () => {
    const rows = mightyContest.measure(PRESETS.nts, 4, 7);
    expect(mightyContest.measure(PRESETS.nts, 4, 7)).toEqual(rows);
    expect(mightyContest.measure(PRESETS.nts, 4, 8)).not.toEqual(rows);
  });

  test.each([
    [['--deals', '1'], '--deals takes a whole number from 2'],
    [['--seed', 'x'], '--seed takes a whole number'],
    [['--rules', '{lowestBid'], '--rules is not JSON'],
    [['--seats', '8'], '--seats takes a whole number from 2 to 7'],
    [['--field', 'people'], '--field is one of: club, strangers'],
    [['--fast'], '--fast'],
  ])('%j is refused with its cause', (args, cause) => {
    expect(() => parseFlags(args)).toThrow(cause);
  });

  test('the command measures house rules', () => {
    const { status, stdout } = arena(
      '--game',
      'Mighty',
      '--rules',
      '{"lowestBid":12}',
      '--deals',
      '3',
      '--level',
      'club',
    );
    expect(stdout).toMatch(/^mighty, \{"lowestBid":12\}: 3 deals, seed 1.*\n {2}club gains over random cards +-?\d/);
    expect(status).toBe(0);
  });

  test('the command names the presets when given an unknown one', () => {
    const { status, stderr } = arena('--rules', 'bridge');
    expect(stderr).toContain('nts, standard');
    expect(status).toBe(1);
  });
});
