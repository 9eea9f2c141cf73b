import { describe, expect, it } from 'vitest';
import { decksFor, extremeRows, starterRows } from '../scripts/arena/duel-decks';
import { bot, clubWithoutSpells, greedy, playSwapped } from '../scripts/arena/duel-players';
import { meanOf } from '../scripts/arena/estimate';
import { PRESETS, PRESET_NAMES } from '$lib/games/duel/options';

describe.each(PRESET_NAMES)('bot play under %s', (preset) => {
  const options = PRESETS[preset];
  const themed = preset !== 'basic';

  it('keeps club ahead of other players', () => {
    for (const other of [greedy, bot('novice'), ...(themed ? [clubWithoutSpells] : [])]) {
      const play = (_: unknown, seed: number) =>
        playSwapped(options, bot('club'), other, decksFor(options, seed), seed);
      const { mean, margin } = meanOf(Array.from({ length: 150 }, play));
      expect(mean - margin).toBeGreaterThan(other === clubWithoutSpells ? 0.6 : 0.5);
    }
  });

  it('keeps the starters level', () => {
    const rows = starterRows(options, 300, 2);
    expect(rows).toHaveLength(themed ? 15 : 1);
    for (const { label, mean } of rows)
      expect(Math.max(mean, 1 - mean), label).toBeLessThanOrEqual(themed ? 0.62 : 0.6);
  }, 900_000);

  it('keeps extreme decks in check', () => {
    const rows = extremeRows(options, 300, 2);
    expect(rows.length).toBeGreaterThanOrEqual(themed ? 15 : 3);
    for (const { label, mean } of rows) expect(mean, label).toBeLessThanOrEqual(0.65);
  }, 900_000);
});
