import { SEATS } from '$lib/games/mighty/cards';
import { PRESETS } from '$lib/games/mighty/options';
import { profile } from '../app/profile.svelte';
import { mightyBook } from '../games/mighty/house-rules';
import { lengthName, MATCH_LENGTHS, readChoices } from '../games/mighty/choices';
import type { RoomGame } from './room-game';

export const inRoom: RoomGame = {
  seats: SEATS,
  book: mightyBook,
  lengths: MATCH_LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = readChoices(profile.settings.choices.mighty);
    return { options: PRESETS[preset], length, level };
  },
};
