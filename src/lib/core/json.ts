import * as v from 'valibot';

/** How deep brackets may nest: in a record or a backup, and in anything else from outside. */
export const MOST_FILE_DEPTH = 32;
export const MOST_MESSAGE_DEPTH = 24;

export interface Scan {
  /** Why it stopped. `closed` is at the bracket that leaves none open. */
  found: 'closed' | 'too deep' | 'unclosed quote' | 'end of text';
  /** Just past what it found. Another scan can go on from here. */
  at: number;
  depth: number;
}

/** The quote that closes the string opened at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

/** Follows the brackets outside strings, from `at`, with `depth` of them open. It builds nothing. */
export function scanJson(text: string, mostDepth: number, at = 0, depth = 0): Scan {
  while (at < text.length) {
    const character = text[at++];
    if (character === '"') {
      const end = closingQuote(text, at - 1);
      if (end < 0) return { found: 'unclosed quote', at, depth };
      at = end + 1;
    } else if (character === '{' || character === '[') {
      if (++depth > mostDepth) return { found: 'too deep', at, depth };
    } else if (character === '}' || character === ']') {
      if (--depth === 0) return { found: 'closed', at, depth };
    } else if (character === '\\') at++;
  }
  return { found: 'end of text', at: text.length, depth };
}

/** Reads JSON from outside. Null if it is too long, too deep, malformed or not of the schema. */
export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  mostLength: number,
): Value | null {
  if (text.length > mostLength || scanJson(text, MOST_MESSAGE_DEPTH).found === 'too deep') return null;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return null;
  }
  const result = v.safeParse(schema, parsed, { abortEarly: true });
  return result.success ? result.output : null;
}
