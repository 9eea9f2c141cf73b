import { describe, expect, it } from 'vitest';
import { decksFor } from '../../../../scripts/arena/duel-decks';
import { bot, clubWithoutSpells, greedy, playSwapped } from '../../../../scripts/arena/duel-players';
import { PRESETS, PRESET_NAMES } from '$lib/games/duel/options';

describe('club', () => {
  it.each(PRESET_NAMES)('wins most duels against a greedy player and a novice under %s', (preset) => {
    const deals = preset === 'basic' ? 60 : 15;
    for (const other of [greedy, bot('novice'), ...(preset === 'classic' ? [clubWithoutSpells] : [])]) {
      let score = 0;
      for (let seed = 0; seed < deals; seed++) {
        score += playSwapped(PRESETS[preset], bot('club'), other, decksFor(PRESETS[preset], seed), seed);
      }
      expect(score / deals).toBeGreaterThan(0.54);
    }
  });
});
