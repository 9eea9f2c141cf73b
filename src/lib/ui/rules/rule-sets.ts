import { PRESETS as DUEL_PRESETS } from '$lib/games/duel/options';
import { PRESETS as MIGHTY_PRESETS } from '$lib/games/mighty/options';
import { profile } from '../app/profile.svelte';
import { PRESET_WORDS as DUEL_WORDS, duelChoices } from '../duel/choices';
import { PRESET_WORDS as MIGHTY_WORDS, readChoices } from '../mighty/choices';

export interface RuleSet {
  value: string;
  label: string;
  options: unknown;
}

/** By game: the rules that can be read about away from a table, and which of them home would play. */
export const RULE_SETS: Record<string, () => { sets: RuleSet[]; chosen: string }> = {
  mighty: () => ({
    sets: (['nts', 'standard'] as const).map((value) => ({
      value,
      label: MIGHTY_WORDS[value].label(),
      options: MIGHTY_PRESETS[value],
    })),
    chosen: readChoices(profile.settings.choices.mighty).preset,
  }),
  duel: () => ({
    sets: DUEL_WORDS.map(({ value, label }) => ({ value, label: label(), options: DUEL_PRESETS[value] })),
    chosen: duelChoices().preset,
  }),
};
