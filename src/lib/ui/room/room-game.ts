import type { Component } from 'svelte';
import type { RuleBook } from '../house/book';

/** What a game gives a room's screens. */
export interface RoomGame {
  seats: number;
  book: RuleBook;
  lengths: readonly (number | null)[];
  lengthName(length: number | null): string;
  /** The preset, length and level that this player last chose against bots. */
  usual(): { options: unknown; length: number | null; level: string };
  /** What this player brings under these checked options, such as a deck. */
  entryFor?(options: unknown): Promise<unknown>;
  /** Lets the player change what `entryFor` will give. */
  EntryPicker?: Component<{ options: unknown }>;
}
