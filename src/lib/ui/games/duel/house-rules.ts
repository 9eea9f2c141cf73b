import { MOST_POINTS } from '$lib/games/duel/effects/selector';
import { LARGEST_DECK, MOST_ZONES, PRESETS, parseOptions, type DuelOptions } from '$lib/games/duel/options';
import { m } from '$lib/paraglide/messages';
import { PRESET_WORDS } from './choices';
import { numbers, type Group, type RuleBook } from '$lib/ui/house/book';
import { conflictsOf } from '$lib/games/duel/conflicts';

const limits = [{ value: null, label: m.house_any_number }, ...numbers(0, LARGEST_DECK)];

const groups: Group<DuelOptions>[] = [
  {
    title: m.house_group_start,
    controls: {
      life: { label: m.house_life, range: [1, MOST_POINTS] },
      openingHand: { label: m.house_opening_hand, answers: numbers(1, 10) },
      handLimit: { label: m.house_hand_limit, note: m.house_hand_limit_note, answers: numbers(1, 10) },
      firstPlayerDraws: { label: m.house_first_draws },
    },
  },
  {
    title: m.house_group_field,
    controls: {
      monsterZones: { label: m.house_monster_zones, answers: numbers(1, MOST_ZONES) },
      spellZones: { label: m.house_spell_zones, note: m.house_spell_zones_note, answers: numbers(0, MOST_ZONES) },
      tributes: { label: m.house_tributes, note: m.house_tributes_note },
      defenceFaceDown: { label: m.house_face_down, note: m.house_face_down_note },
    },
  },
  {
    title: m.house_group_battle,
    controls: {
      equalAttackDestroys: { label: m.house_equal_attack, note: m.house_equal_attack_note },
      mainAfterBattle: { label: m.house_main_after_battle, note: m.house_main_after_battle_note },
    },
  },
  {
    title: m.decks,
    controls: {
      smallestDeck: { label: m.house_smallest_deck, answers: numbers(1, LARGEST_DECK) },
      largestDeck: { label: m.house_largest_deck, answers: numbers(1, LARGEST_DECK) },
      abilities: { label: m.house_abilities },
      mostMidLevel: { label: m.house_mid_level, answers: limits },
      mostHighLevel: { label: m.house_high_level, answers: limits },
    },
  },
];

const PRESET_NOTES = { basic: m.duel_basic_note, classic: m.duel_classic_note, speed: m.duel_speed_note };
export const PRESET_CHOICES = PRESET_WORDS.map((words) => ({ ...words, note: PRESET_NOTES[words.value] }));

export const duelBook: RuleBook = {
  id: 'duel',
  presets: PRESETS,
  presetWords: Object.fromEntries(PRESET_CHOICES.map((words) => [words.value, words])),
  seats: () => 2,
  parseOptions,
  conflicts: conflictsOf,
  groups,
};
