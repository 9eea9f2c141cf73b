import * as v from 'valibot';
import { decodeLink, encodeLink, type LinkFormat } from '$lib/core/link-code';
import { changedOptions, checkRules, nearestPreset, type AnyOptions } from '$lib/games/house-rules';
import { accept, refuse, type Checked } from '$lib/core/problem';
import { lineSchema, MOST_RULES_NAME_LENGTH } from '$lib/room/text';
import type { RuleBook } from './book';

export const RULES_LINK_VERSION = 1;
export const LONGEST_RULES_LINK = 2000;
export const SHARED_RULES = '#/house/shared/';

const RULES_LINK: LinkFormat = {
  version: RULES_LINK_VERSION,
  mostBytes: LONGEST_RULES_LINK,
  problems: { damaged: 'problem_house_link_damaged', newer: 'problem_house_link_newer' },
};

export interface NamedRules {
  book: RuleBook;
  name: string;
  options: AnyOptions;
}

const payloadSchema = v.object({
  game: v.string(),
  name: lineSchema(MOST_RULES_NAME_LENGTH),
  preset: v.string(),
  changes: v.record(v.string(), v.unknown()),
});

/** A preset never changes, so only what differs from one is written. */
export function makeRulesCode({ book, name, options }: NamedRules): string {
  const preset = nearestPreset(book.presets, options);
  const changed = changedOptions(book.presets[preset], options);
  const changes = Object.fromEntries(changed.map((option) => [option, options[option]]));
  return encodeLink(RULES_LINK, { game: book.id, name, preset, changes });
}

/** Reads a code, or a whole link with any words around it. */
export function parseRulesLink(text: string, books: readonly RuleBook[]): Checked<NamedRules> {
  if (text.length > LONGEST_RULES_LINK) return refuse('problem_house_link_long', { limit: LONGEST_RULES_LINK });
  const [, code = ''] = /(?:^\s*|\/house\/shared\/)(\d+\.[\w-]+)/i.exec(text.normalize('NFKC')) ?? [];
  const payload = decodeLink(RULES_LINK, payloadSchema, code);
  if (!payload.ok) return payload;

  const { game, name, preset, changes } = payload.value;
  const book = books.find(({ id }) => id === game);
  const base = book && Object.hasOwn(book.presets, preset) && book.presets[preset];
  // To drop an option that this release lacks would be to play other rules than the sender's.
  if (!base || Object.keys(changes).some((option) => !Object.hasOwn(base, option)))
    return refuse('problem_house_link_newer');
  const options = checkRules(book, { ...base, ...changes });
  return options.ok ? accept({ book, name, options: options.value }) : options;
}
