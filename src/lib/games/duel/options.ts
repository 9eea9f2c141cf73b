import * as v from 'valibot';
import { accept, checkShape, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { MOST_POINTS } from './effects/selector';

export const MOST_ZONES = 5;
export const LARGEST_DECK = 60;

export const optionsSchema = v.object({
  life: wholeNumber(1, MOST_POINTS),
  openingHand: wholeNumber(1, 10),
  handLimit: wholeNumber(1, 10),
  firstPlayerDraws: v.boolean(),
  monsterZones: wholeNumber(1, MOST_ZONES),
  spellZones: wholeNumber(0, MOST_ZONES),
  smallestDeck: wholeNumber(1, LARGEST_DECK),
  largestDeck: wholeNumber(1, LARGEST_DECK),
  /** Whether a deck may hold monsters with effects, and fusion monsters. */
  abilities: v.boolean(),
  /** How many monsters of level 5–6, and of level 7 or more, a deck may hold. Null for any number. */
  mostMidLevel: v.nullable(wholeNumber(0, LARGEST_DECK)),
  mostHighLevel: v.nullable(wholeNumber(0, LARGEST_DECK)),
  tributes: v.boolean(),
  defenceFaceDown: v.boolean(),
  equalAttackDestroys: v.boolean(),
  mainAfterBattle: v.boolean(),
});

export type DuelOptions = v.InferOutput<typeof optionsSchema>;

export { PRESETS, PRESET_NAMES, type Preset } from './presets';

export function parseOptions(input: unknown): Checked<DuelOptions> {
  const shape = checkShape(optionsSchema, input, 'rules');
  if (!shape.ok) return shape;
  const { openingHand, smallestDeck, largestDeck } = shape.value;
  if (smallestDeck > largestDeck || smallestDeck < openingHand) return refuse('problem_duel_deck_sizes');
  return accept(shape.value);
}

/** 0 for levels up to 4, 1 for levels 5 and 6, 2 above. */
export function tierOf(level: number): number {
  return level >= 7 ? 2 : level >= 5 ? 1 : 0;
}

/** A sixth of the largest deck, so 10 in `classic` and 5 in `speed`. */
export function extraDeckLimit({ abilities, spellZones, largestDeck }: DuelOptions): number {
  return abilities && spellZones > 0 ? Math.floor(largestDeck / 6) : 0;
}

export function tributesFor(options: DuelOptions, level: number): number {
  return options.tributes ? tierOf(level) : 0;
}
