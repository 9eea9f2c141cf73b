import { rowsUnder } from '$lib/analysis/tallies';
import { countCopies } from '$lib/games/duel/decks/deck';
import { NO_COUNT, addCounts, type Count, type Tally } from '$lib/records/entry';

/** The share of its cards that a played deck must have in common with a kept one to count as that deck. */
const SAME_DECK = 0.7;

export interface NamedDeck {
  name: string;
  cards: readonly string[];
}

function likeness(one: readonly string[], other: readonly string[]): number {
  const copies = countCopies(other);
  const shared = [...countCopies(one)].reduce((sum, [id, count]) => sum + Math.min(count, copies.get(id) ?? 0), 0);
  return shared / Math.max(one.length, other.length);
}

/** A record holds cards and no deck's name, so each played list counts for the nearest deck. Tuning one keeps its results. */
export function resultsByDeck(
  tally: Tally,
  decks: readonly NamedDeck[],
  nameOther: (cards: readonly string[]) => string,
): [name: string, count: Count][] {
  const results = new Map<string, Count>();
  for (const [list, count] of rowsUnder(tally, 'deck')) {
    const cards = list.split(' ').flatMap((item) => {
      const [id, copies] = item.split('*');
      return Array.from({ length: Number(copies) }, () => id);
    });
    const [nearest] = decks
      .map((deck) => ({ name: deck.name, likeness: likeness(cards, deck.cards) }))
      .sort((a, b) => b.likeness - a.likeness);
    const name = nearest && nearest.likeness >= SAME_DECK ? nearest.name : nameOther(cards);
    results.set(name, addCounts(results.get(name) ?? NO_COUNT, count));
  }
  return [...results].sort(([, a], [, b]) => b.games - a.games);
}
