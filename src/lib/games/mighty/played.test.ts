import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NOBODY } from '../game';
import { scorePlayed } from '$lib/records/outcome';
import { replayAs } from '$lib/records/replay';
import { mighty } from './mighty';
import { scorer, writePlayed } from './played';
import { PRESETS, atSeats } from './presets';
import { finishOf } from './scoring';
import { isOut, seatsAt } from './state';

const HAND = { declarer: 2, contract: 'S 14', friend: 4, points: 15, out: [] };
const check = async (changes: object, rules: unknown = 'standard') => {
  const outcome = await scorePlayed({ game: 'mighty', rules, played: { ...HAND, ...changes } });
  return outcome.ok ? outcome.value.scores : outcome.problem;
};
const at = (seats: number) => ({ preset: 'standard', seats });

describe('a hand with real cards', () => {
  it.each([
    [{}, 'standard', [-3, -3, 6, -3, 3]],
    [{}, 'nts', [-5, -5, 10, -5, 5]],
    [{ friend: 'self' }, 'standard', [-3, -3, 12, -3, -3]],
    [{ friend: ' None' }, 'standard', [-6, -6, 24, -6, -6]],
    [{ contract: '１４♠', out: undefined }, 'standard', [-3, -3, 6, -3, 3]],
    [{ contract: 'nt14', points: 9 }, 'standard', [20, 20, -40, 20, -20]],
    [{ out: [0] }, at(6), [0, -3, 6, -3, 3, -3]],
    [{ friend: undefined }, at(3), [-5, -5, 10]],
    [{ friend: 'none' }, at(3), [-5, -5, 10]],
    [{ declarer: 0, friend: undefined, contract: 'H 8', points: 9 }, at(2), [3, -3]],
  ])('with %j under %j scores %j', async (changes, rules, scores) => {
    expect(await check(changes, rules)).toEqual(scores);
  });

  it.each([
    [{ declarer: 5 }, 'standard', 'range', { field: 'declarer' }],
    [{ friend: -1 }, 'standard', 'range', { field: 'friend' }],
    [{ points: 21 }, 'standard', 'range', { field: 'points' }],
    [{ contract: 'S 12' }, 'standard', 'range', { field: 'contract', least: 13 }],
    [{ contract: 'S 21' }, 'standard', 'range', { field: 'contract', most: 20 }],
    [{ declarer: 0, friend: undefined, contract: 'S 8', points: 14 }, at(2), 'range', { most: 13 }],
    [{ contract: 'spades' }, 'standard', 'contract', {}],
    [{ friend: 2 }, 'standard', 'twice', { one: 'declarer', other: 'friend' }],
    [{ out: [4] }, at(6), 'twice', { one: 'friend', other: 'out' }],
    [{ out: [0, 0] }, at(7), 'twice', { seat: 0 }],
    [{ out: [0] }, 'standard', 'out', { count: 0 }],
    [{}, at(7), 'out', { count: 2 }],
    [{ friend: undefined }, 'standard', 'needs_friend', undefined],
    [{ friend: 1 }, at(3), 'no_friend', {}],
  ])('with %j under %j is impossible: %s', async (changes, rules, key, values) => {
    expect(await check(changes, rules)).toMatchObject({ key: `problem_played_${key}`, ...(values && { values }) });
  });

  it('has no no-trump where the rules have none', async () => {
    expect(await check({ contract: 'N 14' }, 'nts')).toEqual({ key: 'problem_mighty_no_no_trump' });
  });

  it('scores as the same hand does when it is played out', async () => {
    const files = readdirSync('tests/cases').filter((name) => name.startsWith('mighty'));
    const lines = files.flatMap((name) => readFileSync(`tests/cases/${name}`, 'utf8').trim().split('\n'));
    let compared = 0;
    for (const record of lines.map((line) => JSON.parse(line))) {
      const replayed = replayAs(mighty, record);
      if (!replayed.ok || replayed.value.state.phase !== 'over') continue;
      const { state, options } = replayed.value;
      const finish = finishOf(state);
      const alone = finish.openSolo ? 'none' : 'self';
      const friend = !state.layout.hasFriend ? null : state.friend === NOBODY ? alone : state.friend;
      const out = seatsAt(state.layout).filter((seat) => isOut(state, seat));
      const written = writePlayed(options, { ...finish, declarer: state.declarer, friend, out });
      expect(await scorePlayed({ game: 'mighty', ...written })).toMatchObject({
        value: { scores: record.expect.scores, scale: scorer.scaleOf(options) },
      });
      compared++;
    }
    expect(compared).toBeGreaterThan(80);
  });

  it('is refused or sums to zero, whatever its fields hold', () => {
    const field = fc.constantFrom(...Object.keys(HAND));
    const value = fc.oneof(fc.integer({ min: -1, max: 22 }), fc.jsonValue());
    fc.assert(
      fc.property(field, value, (name, given) => {
        const scored = scorer.scorePlayed(PRESETS.standard, { ...HAND, [name]: given });
        if (scored.ok) expect(scored.value.scores.reduce((sum, score) => sum + score)).toBe(0);
      }),
    );
  });
});

it('a scale follows the scoring, and not the head count, except that two play for tricks', () => {
  const scales = (options) => [2, 3, 4, 5, 6, 7].map((seats) => scorer.scaleOf(atSeats(options, seats)));
  expect(new Set(scales(PRESETS.standard)).size).toBe(2);
  expect(new Set([...scales(PRESETS.standard), ...scales(PRESETS.nts)]).size).toBe(4);
  expect(scorer.scaleOf({ ...PRESETS.nts, throwIn: 'never' })).toBe(scorer.scaleOf(PRESETS.nts));
  expect(scorer.scaleOf({ ...PRESETS.nts, doubleRun: true })).not.toBe(scorer.scaleOf(PRESETS.nts));
});
