import { describe, expect, it } from 'vitest';
import { duelContest } from '../scripts/arena/duel';
import { LADDER_PRESET } from '$lib/bots/duel/ladder';
import { PRESETS, PRESET_NAMES } from '$lib/games/duel/options';

describe.each(PRESET_NAMES)('bot play under %s', (preset) => {
  it('keeps club ahead, the starters level, extreme decks in check and the ladder rising', () => {
    const rows = duelContest.measure(PRESETS[preset], 500, 1);
    const starting = (start: string) => rows.filter(({ label }) => label.startsWith(start));
    const [players, [starters], ladder] = ['club v', `${preset}-`, 'ladder'].map(starting);
    const extremes = rows.filter((row) => ![...players, starters, ...ladder].includes(row));

    expect(players.length).toBeGreaterThan(0);
    expect(ladder).toHaveLength(preset === LADDER_PRESET ? 6 : 0);
    for (const { label, mean, margin } of players) {
      expect(mean - margin, label).toBeGreaterThan(label.includes('without spells') ? 0.6 : 0.5);
    }
    expect(Math.max(starters.mean, 1 - starters.mean)).toBeLessThanOrEqual(0.6);
    expect(extremes.length).toBeGreaterThanOrEqual(3);
    for (const { label, mean } of extremes) expect(mean, label).toBeLessThanOrEqual(0.65);
    const strengths = ladder.map(({ mean }) => mean);
    expect(strengths).toEqual([...strengths].sort((one, other) => one - other));
  });
});
