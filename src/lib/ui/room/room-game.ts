import type { Component } from 'svelte';

/** What a game gives a room's screens. */
export interface RoomGame {
  seats: number;
  presets: readonly { options: unknown; label: () => string; note: () => string }[];
  lengths: readonly (number | null)[];
  lengthName(length: number | null): string;
  /** What this player last chose against bots. */
  usual(): { options: unknown; length: number | null; level: string };
  /** What this player brings under these options, such as a deck. */
  entryFor?(options: unknown): Promise<unknown>;
  /** Lets the player change what `entryFor` will give. */
  EntryPicker?: Component<{ options: unknown }>;
}
