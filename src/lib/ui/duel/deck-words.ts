import type { ListFault } from '$lib/games/duel/deck-list';
import { poolCard } from '$lib/games/duel/pool';
import type { Problem } from '$lib/games/problem';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';

export function describeFault({ line, text, nearest }: ListFault): string {
  const card = nearest && poolCard(nearest);
  return card ? m.deck_unknown_line({ line, text, nearest: card.name[getLocale()] }) : m.deck_bad_count({ line, text });
}

/** Names the card of a deck's problem in the reader's language. */
export function withCardName({ key, values }: Problem): Problem {
  const card = poolCard(String(values?.id));
  return { key, values: card ? { ...values, card: card.name[getLocale()] } : values };
}
