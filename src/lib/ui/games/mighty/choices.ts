import * as v from 'valibot';
import { BOT_LEVELS } from '$lib/bots/bot';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS, parseOptions, type PresetName } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import { botPlayer } from '$lib/ui/app/players';
import { profile } from '$lib/ui/app/profile.svelte';
import { rulesInUse } from '$lib/ui/house/chosen';
import { SIZE_IDS, resized } from './table-sizes';

export const MATCH_LENGTHS = [1, 5, 10, null] as const;

export const PRESET_NAMES: Record<PresetName, () => string> = {
  nts: m.rules_nts,
  standard: m.rules_standard,
  mn: m.rules_mn,
  daejeon: m.rules_daejeon,
  gwanak: m.rules_gwanak,
  busan: m.rules_busan,
  sinchon: m.rules_sinchon,
  daegu: m.rules_daegu,
  gwangju: m.rules_gwangju,
  suwon: m.rules_suwon,
  jeju: m.rules_jeju,
  snucse: m.rules_snucse,
  sshs: m.rules_sshs,
  kmla: m.rules_kmla,
  dongdaejeon: m.rules_dongdaejeon,
  gshs: m.rules_gshs,
};

const choicesSchema = v.object({
  preset: v.fallback(v.picklist(Object.keys(PRESETS) as PresetName[]), 'nts'),
  /** Null for the size that the rules themselves have. */
  size: v.fallback(v.nullable(v.picklist(SIZE_IDS)), null),
  length: v.fallback(v.nullable(v.picklist([1, 5, 10])), 5),
  level: v.fallback(v.picklist(BOT_LEVELS), 'club'),
});

/** What was last chosen for `Play Mighty`, with the usual choice for whatever is missing. */
export function mightyChoices(): v.InferOutput<typeof choicesSchema> {
  return v.parse(choicesSchema, Object.assign({}, profile.settings.choices.mighty));
}

/** The rules that `Play Mighty` starts, at the chosen size. */
export function chosenRules(): { name: string; options: Options } {
  const { preset, size } = mightyChoices();
  const house = rulesInUse('mighty');
  const parsed = house && parseOptions(house.options);
  const options = parsed?.ok ? parsed.value : PRESETS[preset];
  return {
    name: house && parsed?.ok ? house.name : PRESET_NAMES[preset](),
    options: size ? resized(options, size) : options,
  };
}

export function lengthName(length: number | null): string {
  return length === null ? m.length_open() : m.length_hands({ count: length });
}

/** Starts a match against bots, as last chosen. */
export async function playMighty(): Promise<void> {
  const { length, level } = mightyChoices();
  const { options } = chosenRules();
  const [{ startSolo }] = await Promise.all([
    import('$lib/ui/table/solo'),
    import('./board/screen'),
    import('$lib/games/mighty/mighty'),
  ]);
  const bots = Array.from({ length: options.seats - 1 }, (_, index) => botPlayer(index, level));
  await startSolo({ game: 'mighty', options, length, bots });
}
