import { PRESETS } from '$lib/games/duel/options';
import type { RoomGame } from '../room/room-game';
import { LENGTHS, PRESET_WORDS, duelChoices, lengthName } from './choices';
import DeckPicker from './decks/DeckPicker.svelte';
import { library, presetOf } from './decks/library.svelte';

export const inRoom: RoomGame = {
  seats: 2,
  presets: PRESET_WORDS.map(({ value, label, note }) => ({ options: PRESETS[value], label, note })),
  lengths: LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = duelChoices();
    return { options: PRESETS[preset], length, level };
  },
  async entryFor(options) {
    const preset = presetOf(options);
    await library.load();
    return preset ? library.chosen(preset).cards : undefined;
  },
  EntryPicker: DeckPicker,
};
