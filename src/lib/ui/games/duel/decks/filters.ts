import type { Card } from '$lib/games/duel/card';
import type { Kind } from '$lib/games/duel/effects/selector';
import { byRank } from '$lib/games/duel/decks/deck-list';
import { searchKey } from '$lib/games/duel/decks/list/names';
import { tierOf, type DuelOptions } from '$lib/games/duel/options';
import { POOL, isAllowed } from '$lib/games/duel/pool';
import { cardLabel, cardText } from '../card/card-text';

export interface Filters {
  tab: 'deck' | Card['type'];
  query: string;
  kind: Kind | null;
  tier: number | null;
}

/** A search looks through every card, by name in any language and by text, whatever the tab. */
export function filterCards(
  options: DuelOptions,
  inDeck: ReadonlySet<string>,
  { tab, query, kind, tier }: Filters,
): Card[] {
  const words = query.split(/\s+/).map(searchKey).filter(Boolean);
  const found = (card: Card): boolean => {
    const texts = [...Object.values(card.name), cardLabel(card), cardText(card)].map(searchKey);
    return words.every((word) => texts.some((text) => text.includes(word)));
  };
  return POOL.filter((card) => {
    if (!isAllowed(options, card) && !inDeck.has(card.id)) return false;
    if (kind && (card.type !== 'monster' || card.kind !== kind)) return false;
    if (tier !== null && (card.type !== 'monster' || tierOf(card.level) !== tier)) return false;
    if (words.length > 0) return found(card);
    return tab === 'deck' ? inDeck.has(card.id) : card.type === tab;
  }).sort(byRank);
}
