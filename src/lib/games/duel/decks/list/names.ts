import { distance } from 'fastest-levenshtein';
import { POOL } from '../../pool';

/** Names compare by their letters and digits alone. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const NAMES = POOL.flatMap(({ id, name }) => Object.values(name).map((one) => ({ key: searchKey(one), id }))).sort(
  (one, other) => other.key.length - one.key.length,
);
const LONGEST_COMPARED = 60;

/** A name stands in a line as one private-use character, so that its own words and marks mean nothing more. */
const FIRST_MARK = 0xe000;
export const MARK = '[\\uE000-\\uEFFF]';

const GAP = "[ _.'’\\p{Pd}]{0,3}";
const spaced = (key: string): string => [...key].join(GAP);
/** A Latin name is a whole word, though an `x` may join it to its count, and it may be plural. */
const ANY_NAME = new RegExp(
  `(?<![a-wyz]|[a-z]x)(?:${NAMES.map(({ key }) => `(${spaced(key)})`).join('|')})(?:e?s)?(?![a-wyz]|x[a-z])`,
  'giu',
);

export function markNames(line: string): string {
  return line.replace(ANY_NAME, (_name, ...groups: unknown[]) =>
    String.fromCharCode(FIRST_MARK + groups.findIndex((group) => group !== undefined)),
  );
}

/** The marks in a marked text. A card has one for each language. */
export function marksIn(marked: string): string[] {
  return marked.match(new RegExp(MARK, 'g')) ?? [];
}

export function idOf(mark: string): string {
  return NAMES[mark.charCodeAt(0) - FIRST_MARK].id;
}

const WORDS = new Set(POOL.flatMap(({ name }) => Object.values(name).flatMap((one) => one.split(' ').map(searchKey))));

export const isWordOfName = (text: string): boolean => WORDS.has(searchKey(text));

/** The card whose name is nearest, and whether a slip of the finger explains the difference. */
export function nearestTo(text: string): { id: string; close: boolean } {
  const wanted = searchKey(text).slice(0, LONGEST_COMPARED);
  let best = { id: POOL[0].id, apart: Infinity };
  for (const { key, id } of NAMES) {
    // Part of a name, such as "wyrm", is nearer to that name than to any short one.
    const apart = wanted.length > 1 && key.includes(wanted) ? 1 - wanted.length / key.length : distance(wanted, key);
    if (apart < best.apart) best = { id, apart };
  }
  return { id: best.id, close: wanted !== '' && best.apart <= Math.max(1, wanted.length / 3) };
}
