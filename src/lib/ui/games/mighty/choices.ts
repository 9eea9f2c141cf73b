import * as v from 'valibot';
import { BOT_LEVELS } from '$lib/bots/bot';
import { SEATS } from '$lib/games/mighty/cards';
import { PRESETS } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import { botPlayer } from '$lib/ui/app/players';
import { profile } from '$lib/ui/app/profile.svelte';
import { rulesInUse } from '$lib/ui/house/chosen';

export const MATCH_LENGTHS = [1, 5, 10, null] as const;

export const PRESET_WORDS = {
  nts: { label: m.preset_nts, note: m.preset_nts_note },
  standard: { label: m.preset_standard, note: m.preset_standard_note },
};

const choicesSchema = v.object({
  preset: v.fallback(v.picklist(['nts', 'standard']), 'nts'),
  length: v.fallback(v.nullable(v.picklist([1, 5, 10])), 5),
  level: v.fallback(v.picklist(BOT_LEVELS), 'club'),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

/** What was last chosen beside `Play Mighty`, with the usual choice for whatever is missing. */
export function readChoices(stored: unknown): Choices {
  return v.parse(choicesSchema, typeof stored === 'object' ? { ...stored } : {});
}

export function lengthName(length: number | null): string {
  return length === null ? m.length_open() : m.length_hands({ count: length });
}

/** Starts a match against bots, as last chosen. */
export async function playMighty(): Promise<void> {
  const { preset, length, level } = readChoices(profile.settings.choices.mighty);
  const [{ startSolo }] = await Promise.all([
    import('$lib/ui/table/solo'),
    import('./board/screen'),
    import('$lib/games/mighty/mighty'),
  ]);
  await startSolo({
    game: 'mighty',
    options: rulesInUse('mighty')?.options ?? PRESETS[preset],
    length,
    bots: Array.from({ length: SEATS - 1 }, (_, index) => botPlayer(index, level)),
  });
}
