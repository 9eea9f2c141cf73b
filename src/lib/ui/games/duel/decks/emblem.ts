import type { Card } from '$lib/games/duel/card';
import type { DeckList } from '$lib/games/duel/decks/deck';
import { byRank } from '$lib/games/duel/decks/deck-list';
import { poolCard } from '$lib/games/duel/pool';

/** The greatest monster of the deck's commonest kind. Its greatest of all would be the same in most decks. */
export function emblemOf(list: DeckList): Card | undefined {
  const cards = list.flatMap((id) => poolCard(id) ?? []);
  const kinOf = (card: Card): number =>
    card.type === 'monster' ? cards.filter((other) => other.type === 'monster' && other.kind === card.kind).length : 0;
  return [...cards].sort((one, other) => kinOf(other) - kinOf(one) || byRank(one, other)).at(0);
}
