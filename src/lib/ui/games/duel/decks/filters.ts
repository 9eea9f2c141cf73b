import { isFusion, type Card } from '$lib/games/duel/card';
import { themeOf, type ThemeId } from '$lib/games/duel/cards/themes';
import { abilitiesOf, type Ability } from '$lib/games/duel/decks/abilities';
import { byRank } from '$lib/games/duel/decks/deck-list';
import { searchKey } from '$lib/games/duel/decks/list/names';
import { tierOf, type DuelOptions } from '$lib/games/duel/options';
import { POOL, isAllowed } from '$lib/games/duel/pool';
import { getLocale } from '$lib/paraglide/runtime';
import { cardLabel, cardText } from '../card/card-text';

export type Tab = 'deck' | Card['type'] | 'extra';

export interface Filters {
  /** Null for every card. */
  tab: Tab | null;
  query: string;
  /** `none` is for the cards that suit any deck. */
  theme: ThemeId | 'none' | null;
  ability: Ability | null;
  tier: number | null;
}

export const UNFILTERED: Omit<Filters, 'tab'> = { query: '', theme: null, ability: null, tier: null };

const RANKED = [...POOL].sort(byRank);
const searched = new Map<string, string>();

export const tabOf = (card: Card): Tab => (isFusion(card) ? 'extra' : card.type);

/** A card's name in every language, and all that it says in the player's. */
function searchedIn(card: Card): string {
  const key = `${getLocale()} ${card.id}`;
  const text =
    searched.get(key) ?? [...Object.values(card.name), cardLabel(card), cardText(card)].map(searchKey).join();
  searched.set(key, text);
  return text;
}

export function filterCards(options: DuelOptions, inDeck: ReadonlySet<string>, filters: Filters): Card[] {
  const { tab, query, theme, ability, tier } = filters;
  const words = query.split(/\s+/).map(searchKey).filter(Boolean);
  return RANKED.filter((card) => {
    if (!isAllowed(options, card) && !inDeck.has(card.id)) return false;
    if (tab && (tab === 'deck' ? !inDeck.has(card.id) : tabOf(card) !== tab)) return false;
    if (theme && (themeOf(card) ?? 'none') !== theme) return false;
    if (ability && !abilitiesOf(card).has(ability)) return false;
    if (tier !== null && (card.type !== 'monster' || tierOf(card.level) !== tier)) return false;
    return words.every((word) => searchedIn(card).includes(word));
  });
}
