import * as v from 'valibot';
import type { Shelf } from './shelf';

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

/** A profile's decks, the latest first, and how many cannot be read. Those stay stored. */
export async function listDecks(shelf: Shelf, profileId: string): Promise<{ decks: SavedDeck[]; unreadable: number }> {
  const stored = [...(await shelf.list(`${profileId}/`)).values()];
  const decks = stored.filter((deck) => v.is(storedSchema, deck)).map((deck) => v.parse(deckSchema, deck));
  return { decks: decks.sort((one, other) => other.savedAt - one.savedAt), unreadable: stored.length - decks.length };
}

export function saveDeck(shelf: Shelf, profileId: string, deck: SavedDeck): Promise<void> {
  return shelf.put(`${profileId}/${deck.id}`, { version: 1, ...deck });
}

export function removeDeck(shelf: Shelf, profileId: string, id: string): Promise<void> {
  return shelf.remove(`${profileId}/${id}`);
}
