import { SEATS } from '$lib/games/mighty/cards';
import { PRESETS } from '$lib/games/mighty/options';
import { profile } from '../app/profile.svelte';
import { lengthName, MATCH_LENGTHS, PRESET_WORDS, readChoices } from '../mighty/choices';
import type { RoomGame } from './room-game';

export const inRoom: RoomGame = {
  seats: SEATS,
  presets: (['nts', 'standard'] as const).map((id) => ({ options: PRESETS[id], ...PRESET_WORDS[id] })),
  lengths: MATCH_LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = readChoices(profile.settings.choices.mighty);
    return { options: PRESETS[preset], length, level };
  },
};
