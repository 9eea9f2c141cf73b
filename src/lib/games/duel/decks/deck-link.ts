import * as v from 'valibot';
import { DEFLATE } from '$lib/core/deflate';
import { decodeLink, encodeLink, type LinkFormat } from '$lib/core/link-code';
import { accept, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { countCopies, listFrom, type DeckList } from './deck';
import { cardIdSchema } from '../events';
import { PRESET_NAMES, type Preset } from '../options';

export const LONGEST_DECK_NAME = 40;
const LONGEST_CODE = 4000;
const DECK_LINK: LinkFormat = {
  version: 1,
  compression: DEFLATE,
  mostBytes: 100_000,
  problems: { damaged: 'problem_deck_link_damaged', newer: 'problem_deck_link_newer' },
};

export interface SharedDeck {
  name: string;
  preset: Preset;
  cards: DeckList;
}

const payloadSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_DECK_NAME)),
  preset: v.picklist(PRESET_NAMES),
  cards: v.pipe(v.record(cardIdSchema, wholeNumber(1, 99)), v.maxEntries(200)),
});

/** A deck as text that fits in an address. */
export function makeDeckCode({ name, preset, cards }: SharedDeck): string {
  return encodeLink(DECK_LINK, { name, preset, cards: Object.fromEntries(countCopies(cards)) });
}

export function parseDeckCode(code: string): Checked<SharedDeck> {
  if (code.length > LONGEST_CODE) return refuse(DECK_LINK.problems.damaged);
  const deck = decodeLink(DECK_LINK, payloadSchema, code.trimStart());
  return deck.ok ? accept({ ...deck.value, cards: listFrom(deck.value.cards).sort() }) : deck;
}
