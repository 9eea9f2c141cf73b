import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '$lib/core/base64url';
import { accept, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { countCopies, listFrom, type DeckList } from './deck';
import { cardIdSchema } from '../events';
import { PRESET_NAMES, type Preset } from '../options';

export const LONGEST_DECK_NAME = 40;
const LINK_VERSION = 1;
const LONGEST_CODE = 4000;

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

/** A deck as text that fits in an address: the version, a dot, and deflated JSON in base64url. */
export function makeDeckCode({ name, preset, cards }: SharedDeck): string {
  const bytes = deflateSync(strToU8(JSON.stringify({ name, preset, cards: Object.fromEntries(countCopies(cards)) })));
  return `${LINK_VERSION}.${toBase64Url(bytes)}`;
}

export function parseDeckCode(code: string): Checked<SharedDeck> {
  const [, version, body] = (code.length <= LONGEST_CODE && /^\s*(\d+)\.([\w-]+)/.exec(code)) || [];
  if (Number(version) > LINK_VERSION) return refuse('problem_deck_link_newer');
  try {
    const bytes = fromBase64Url(body);
    const { name, preset, cards } = v.parse(payloadSchema, JSON.parse(strFromU8(inflateSync(bytes))));
    return accept({ name, preset, cards: listFrom(cards).sort() });
  } catch {
    return refuse('problem_deck_link_damaged');
  }
}
