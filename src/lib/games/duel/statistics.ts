import type { Card } from './card';
import { countCopies } from './decks/deck';
import type { DuelTypes } from './duel';
import type { Result as Ending } from './state';
import { NO_COUNT, addCounts, type Count, type Tally } from '$lib/records/entry';
import type { GameAnalysis } from '$lib/analysis/registry';
import { rowsUnder } from '$lib/analysis/tallies';

/** The share of its cards that a played deck must have in common with a kept one to count as that deck. */
const SAME_DECK = 0.7;

export type DuelFacts = {
  by: Ending['by'];
  turns: number;
  /** The id of the strongest monster in the deck of the profile, or else of the winner. */
  mascot: string;
};

export function mascotOf(deck: readonly Card[]): Card {
  const power = (card: Card): number => (card.type === 'monster' ? card.atk : -1);
  return [...deck].sort((a, b) => power(b) - power(a) || (a.id < b.id ? -1 : 1))[0];
}

export const duelAnalysis: GameAnalysis<DuelTypes> = {
  read({ state, deal }, seat) {
    const { winner = null, by = 'life' } = state.result ?? {};
    const deck = deal.decks[seat ?? winner ?? 0];
    const list = [...countCopies(deck.map(({ id }) => id).sort())].map(([id, copies]) => `${id}*${copies}`);
    return {
      results: [0, 1].map((other) => (winner === null ? 'drawn' : winner === other ? 'won' : 'lost')),
      facts: { by, turns: state.turn, mascot: mascotOf(deck).id } satisfies DuelFacts,
      rows: [`deck/${list.join(' ')}`],
    };
  },
};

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
