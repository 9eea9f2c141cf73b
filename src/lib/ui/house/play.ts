import type { Component } from 'svelte';
import { m } from '$lib/paraglide/messages';
import { playMighty } from '../games/mighty/choices';
import { OnDemand } from '../kit/on-demand.svelte';

interface Play {
  label: () => string;
  /** Starts a match against bots, as the button at home does. */
  start: () => Promise<void>;
  /** Chooses what the player brings, such as a deck. */
  entryPicker?: OnDemand<{ default: Component<{ options: unknown }> }>;
}

export const PLAY: Record<string, Play> = {
  mighty: { label: m.play_mighty, start: playMighty },
  duel: {
    label: m.play_duel,
    start: async () => (await import('../games/duel/start')).playAsChosen(),
    entryPicker: new OnDemand(() => import('../games/duel/decks/DeckPicker.svelte')),
  },
};
