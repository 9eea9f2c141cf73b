import { countCopies, mainDeckSize } from '$lib/games/duel/decks/deck';
import type { ListFault, ListNote } from '$lib/games/duel/decks/list/read';
import { poolCard } from '$lib/games/duel/pool';
import type { Problem } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';

const FAULTS = { badCount: m.deck_bad_count, unclear: m.deck_unclear_line, encoding: m.deck_line_encoding };
const NOTES = {
  aside: m.deck_line_aside,
  partlyAside: m.deck_line_partly_aside,
  crossedOut: m.deck_line_crossed_out,
  words: m.deck_line_words,
};

export function describeFault(fault: ListFault): string {
  if (fault.why !== 'unknown') return FAULTS[fault.why](fault);
  return m.deck_unknown_line({ ...fault, nearest: poolCard(fault.nearest)?.name[getLocale()] ?? fault.nearest });
}

export function describeNote(note: ListNote): string {
  return NOTES[note.why](note);
}

/** "Razorfin ×2, Hush ×1". */
export function nameCards(list: readonly string[]): string {
  return [...countCopies(list)].map(([id, count]) => `${poolCard(id)?.name[getLocale()] ?? id} ×${count}`).join(', ');
}

/** "40 cards", or "40 cards · extra 6". */
export function describeSize(list: readonly string[]): string {
  const count = mainDeckSize(list);
  const extra = list.length > count ? [m.deck_extra_count({ count: list.length - count })] : [];
  return [m.deck_size({ count }), ...extra].join(' · ');
}

/** Names the card of a deck's problem in the reader's language. */
export function withCardName({ key, values }: Problem): Problem {
  const card = poolCard(String(values?.id));
  return { key, values: card ? { ...values, card: card.name[getLocale()] } : values };
}
