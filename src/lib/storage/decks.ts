import * as v from 'valibot';
import { withChanges } from './changes';
import { revised } from './revisions';
import type { OwnShelf } from './shelf';

const deckSchema = v.object({
  id: v.string(),
  /** Empty until the player names it. */
  name: v.string(),
  preset: v.string(),
  /** The id of the house rules that it is built for, in place of the preset. */
  house: v.optional(v.string()),
  /** Card ids, one for each copy. A deck is kept whether it is legal or not. */
  cards: v.pipe(v.array(v.string()), v.maxLength(20_000)),
  savedAt: v.number(),
});
const storedSchema = v.object({ version: v.literal(1), ...deckSchema.entries });

export type SavedDeck = v.InferOutput<typeof deckSchema>;

/** The latest first, and how many cannot be read. Those stay stored. */
export async function listDecks(shelf: OwnShelf): Promise<{ decks: SavedDeck[]; unreadable: number }> {
  const stored = [...(await shelf.list()).values()];
  const decks = stored.filter((deck) => v.is(storedSchema, deck)).map((deck) => v.parse(deckSchema, deck));
  return { decks: decks.sort((one, other) => other.savedAt - one.savedAt), unreadable: stored.length - decks.length };
}

/** The stored cards, with each card whose count the player changed at its new count. */
function withCounts(before: readonly string[], after: readonly string[], stored: readonly string[]): string[] {
  if (before.join() === stored.join()) return [...after];
  const copies = (cards: readonly string[], id: string): number => cards.filter((card) => card === id).length;
  const changed = new Set([...new Set([...before, ...after])].filter((id) => copies(before, id) !== copies(after, id)));
  return [...stored.filter((id) => !changed.has(id)), ...after.filter((id) => changed.has(id))];
}

/** With `before`, only what differs from it is written, and a deck that was deleted meanwhile stays deleted. */
export function saveDeck(shelf: OwnShelf, deck: SavedDeck, before?: Omit<SavedDeck, 'savedAt'>): Promise<void> {
  return shelf.update(deck.id, (stored) => {
    if (!before) return revised(stored, { version: 1, ...deck });
    if (!v.is(storedSchema, stored)) return stored;
    const cards = withCounts(before.cards, deck.cards, stored.cards);
    return revised(stored, { ...withChanges(before, deck, stored), cards });
  });
}
