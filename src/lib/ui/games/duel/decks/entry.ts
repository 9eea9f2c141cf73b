import type { DuelOptions } from '$lib/games/duel/options';
import { DRAFT_OPTIONS } from '$lib/games/duel/draft/offers';
import RoomDraft from '../draft/RoomDraft.svelte';
import DeckPicker from './DeckPicker.svelte';
import { library } from './library.svelte';
import type { Entries } from '../../game-ui';

export const entries: Entries = {
  async entryFor(options) {
    await library.load();
    return library.cardsUnder(options as DuelOptions);
  },
  EntryPicker: DeckPicker,
  draft: { options: DRAFT_OPTIONS, Screen: RoomDraft },
};
