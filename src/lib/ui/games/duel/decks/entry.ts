import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { duelBook } from '../house-rules';
import type { RoomGame } from '$lib/ui/room/room-game';
import { LENGTHS, duelChoices, lengthName } from '../choices';
import DeckPicker from './DeckPicker.svelte';
import { library } from './library.svelte';

export const inRoom: RoomGame = {
  seats: 2,
  book: duelBook,
  lengths: LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = duelChoices();
    return { options: PRESETS[preset], length, level };
  },
  async entryFor(options) {
    await library.load();
    return library.cardsUnder(options as DuelOptions);
  },
  EntryPicker: DeckPicker,
};
