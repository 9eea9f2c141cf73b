import * as v from 'valibot';
import { BOT_LEVELS } from '$lib/bots/bot';
import type { Preset } from '$lib/games/duel/options';
import { m } from '$lib/paraglide/messages';
import { profile } from '$lib/ui/app/profile.svelte';

export const PRESET_WORDS: { value: Preset; label: () => string }[] = [
  { value: 'basic', label: m.duel_basic },
  { value: 'classic', label: m.duel_classic },
  { value: 'speed', label: m.duel_speed_preset },
];
export const LENGTHS = [1, 3] as const;

const choicesSchema = v.looseObject({
  preset: v.fallback(v.picklist(PRESET_WORDS.map(({ value }) => value)), 'basic'),
  length: v.fallback(v.picklist(LENGTHS), 1),
  level: v.fallback(v.picklist(BOT_LEVELS), 'club'),
  /** The id of the deck to play with, by preset or by the id of house rules. */
  decks: v.fallback(v.record(v.string(), v.string()), {}),
  /** How many opponents of the campaign have been beaten. */
  rungs: v.fallback(v.pipe(v.number(), v.minValue(0)), 0),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

/** Stored choices, with the usual one for whatever is missing. */
export function choicesIn(stored: unknown): Choices {
  return v.parse(choicesSchema, Object.assign({}, stored));
}

export function duelChoices(): Choices {
  return choicesIn(profile.settings.choices.duel);
}

export function chooseForDuel(change: Partial<Choices>): void {
  profile.amend('duel', change);
}

export function lengthName(length: number | null): string {
  return length === 3 ? m.duel_best_of_three() : m.duel_single();
}
