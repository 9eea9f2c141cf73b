import { newId } from '$lib/ui/app/ids';
import { duelChoices } from '../choices';
import type { Deck } from './library.svelte';

/** A new deck has an address at once, and is stored only at its first change. */
export const newDeckId = (): string => `new-${newId()}`;

export function newDeckWithId(id: string): Deck | undefined {
  return /^new-[\w-]{1,40}$/.test(id) ? { id, name: '', preset: duelChoices().preset, cards: [] } : undefined;
}
