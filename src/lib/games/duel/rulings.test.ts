import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCases } from '../../../../tests/suites/cases';
import { Scene } from '../../../../tests/suites/duel-scene';
import { makeRecord } from '$lib/records/record';
import { replayAs } from '$lib/records/replay';
import { seededRandom } from '../../core/random';
import { duel } from './duel';
import { PRESETS } from './options';
import { poolCard } from './pool';

describe('a monster that is turned face down in answer to a trap', () => {
  it.each(['snapjaw-snare', 'polished-shield', 'undertow', 'tangle-net', 'rockslide'])(
    'is no attacker to %s',
    (trap) => {
      const scene = new Scene({ monsters: 'forge-ram', hand: 'lullaby' }, { set: trap });
      scene.play('attack forge-ram', `play ${trap}`, 'play lullaby', 'choose forge-ram');
      expect(scene.own).toMatchObject({ monsters: 'forge-ram:faceDown', stats: expect.stringMatching(/^1900/) });
      expect(scene.own.life).toBe(8000);
    },
  );

  it.each(['spiked-pit', 'toll-bell'])('is no summoned monster to %s', (trap) => {
    const scene = new Scene({ hand: 'forge-ram lullaby' }, { set: trap });
    scene.play('summon forge-ram', `play ${trap}`, 'play lullaby', 'choose forge-ram');
    expect(scene.own.monsters).toBe('forge-ram:faceDown');
  });
});

it('a monster that is turned face down sheds Grave Tether, and stays', () => {
  const scene = new Scene({ set: 'grave-tether', grave: 'forge-ram', hand: 'lullaby' });
  scene.play('play grave-tether', 'choose forge-ram', 'play lullaby', 'choose forge-ram');
  expect(scene.own).toMatchObject({ monsters: 'forge-ram:faceDown', spells: '', grave: 'grave-tether lullaby' });
});

describe('a duel keeps its rulings', () => {
  const [named] = readCases('duel-rulings');
  const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

  function replayed(record: unknown) {
    const result = replayAs(duel, record);
    if (!result.ok) throw new Error(result.problem.key);
    return result.value;
  }

  it.each([
    ['that was stored under the first', fixture('duel-rulings-1'), [6100, 8000]],
    ['that was stored under the second', fixture('duel-rulings-2'), [8000, 8000]],
    ['that was stored under the third', fixture('duel-rulings-3'), fixture('duel-rulings-3').life],
    ['that names a preset', named, [8000, 8000]],
  ])('%s, also when it is written out again', (_, record, life) => {
    const { options, deal, state } = replayed(record);
    expect(duel.report(state).life).toEqual(life);
    expect(duel.report(replayed(makeRecord(duel, options, deal, record.moves)).state).life).toEqual(life);
  });

  it('and one from before they were named is written out with none, its cards as lists of effects', () => {
    const stored = fixture('duel-rulings-1');
    const { options, deal } = replayed(stored);
    const cards = Object.fromEntries(Object.keys(stored.cards).map((id) => [id, poolCard(id)]));
    expect(makeRecord(duel, options, deal, stored.moves)).toEqual({ ...stored, cards });
  });

  it('and a new deal has the latest', () => {
    const deck = duel.defaultEntry(PRESETS.classic);
    expect(duel.writeDeal(duel.deal(PRESETS.classic, [deck, deck], 0, seededRandom(1))).rulings).toBe(3);
  });

  it('and later ones are refused as newer', () => {
    expect(replayAs(duel, { ...named, rulings: 4 })).toMatchObject({ problem: { key: 'problem_duel_newer_rulings' } });
  });
});
