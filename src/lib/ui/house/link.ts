import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '$lib/core/base64url';
import { changedOptions, checkRules, nearestPreset, type AnyOptions } from '$lib/games/house-rules';
import { accept, refuse, type Checked } from '$lib/core/problem';
import { lineSchema, MOST_RULES_NAME_LENGTH } from '$lib/room/text';
import type { RuleBook } from './book';

export const RULES_LINK_VERSION = 1;
export const LONGEST_RULES_LINK = 2000;
export const SHARED_RULES = '#/house/shared/';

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

/** The version, a dot, and JSON in base64url. A preset never changes, so only what differs from one is written. */
export function makeRulesCode({ book, name, options }: NamedRules): string {
  const preset = nearestPreset(book.presets, options);
  const changed = changedOptions(book.presets[preset], options);
  const changes = Object.fromEntries(changed.map((option) => [option, options[option]]));
  const json = JSON.stringify({ game: book.id, name, preset, changes });
  return `${RULES_LINK_VERSION}.${toBase64Url(new TextEncoder().encode(json))}`;
}

function readPayload(body: string): v.InferOutput<typeof payloadSchema> | null {
  try {
    return v.parse(payloadSchema, JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(fromBase64Url(body))));
  } catch {
    return null;
  }
}

/** Reads a code, or a whole link with any words around it. */
export function parseRulesLink(text: string, books: readonly RuleBook[]): Checked<NamedRules> {
  if (text.length > LONGEST_RULES_LINK) return refuse('problem_house_link_long', { limit: LONGEST_RULES_LINK });
  const [, version, body] = /(?:^\s*|\/house\/shared\/)(\d+)\.([\w-]+)/i.exec(text.normalize('NFKC')) ?? [];
  if (Number(version) > RULES_LINK_VERSION) return refuse('problem_house_link_newer');
  const payload = Number(version) === RULES_LINK_VERSION ? readPayload(body) : null;
  if (!payload) return refuse('problem_house_link_damaged');

  const { game, name, preset, changes } = payload;
  const book = books.find(({ id }) => id === game);
  const base = book && Object.hasOwn(book.presets, preset) && book.presets[preset];
  // To drop an option that this release lacks would be to play other rules than the sender's.
  if (!base || Object.keys(changes).some((option) => !Object.hasOwn(base, option)))
    return refuse('problem_house_link_newer');
  const options = checkRules(book, { ...base, ...changes });
  return options.ok ? accept({ book, name, options: options.value }) : options;
}
