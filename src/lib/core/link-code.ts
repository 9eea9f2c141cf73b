import { base64urlnopad } from '@scure/base';
import type * as v from 'valibot';
import { parseJson } from './json';
import { accept, refuse, type Checked, type ProblemKey } from './problem';

export interface Compression {
  pack(bytes: Uint8Array): Uint8Array;
  /** Null if there are more than `mostBytes`. Throws on damage. */
  unpack(packed: Uint8Array, mostBytes: number): Uint8Array | null;
}

/** One kind of code in a link: its version and a dot, if it has one, and then JSON in base64url. */
export interface LinkFormat {
  version?: number;
  /** Handed in, so that a page loads it only for the links that need it. */
  compression?: Compression;
  /** Of the JSON. */
  mostBytes: number;
  /** Each is `damaged` unless it is given. */
  problems: { damaged: ProblemKey; newer?: ProblemKey; tooLarge?: ProblemKey };
}

export function encodeLink({ version, compression }: LinkFormat, value: unknown): string {
  const json = new TextEncoder().encode(JSON.stringify(value));
  const body = base64urlnopad.encode(compression ? compression.pack(json) : json);
  return version === undefined ? body : `${version}.${body}`;
}

/** A message may leave letters stuck to a link's end. The decoder would refuse their spare bits, so they are dropped. */
function wholeBytesOf(body: string): Uint8Array {
  const filled = body.padEnd(Math.ceil(body.length / 4) * 4, 'A');
  return base64urlnopad.decode(filled).subarray(0, Math.floor((body.length * 3) / 4));
}

/** The JSON of the code at the start of a text, as bytes. Punctuation after the code is passed over. */
export function unpackLink(format: LinkFormat, text: string): Checked<Uint8Array> {
  const { version, compression, mostBytes } = format;
  const { damaged, newer = damaged, tooLarge = damaged } = format.problems;
  const [, digits, body = ''] = /^(?:(\d+)\.)?([\w-]*)/.exec(text) ?? [];
  if (version !== undefined && Number(digits) !== version) return refuse(Number(digits) > version ? newer : damaged);
  try {
    const packed = wholeBytesOf(body);
    const bytes = compression ? compression.unpack(packed, mostBytes) : packed;
    return bytes && bytes.length <= mostBytes ? accept(bytes) : refuse(tooLarge);
  } catch {
    return refuse(damaged);
  }
}

export function decodeLink<Value>(
  format: LinkFormat,
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): Checked<Value> {
  const bytes = unpackLink(format, text);
  if (!bytes.ok) return bytes;
  try {
    const value = parseJson(schema, new TextDecoder('utf-8', { fatal: true }).decode(bytes.value), format.mostBytes);
    return value === null ? refuse(format.problems.damaged) : accept(value);
  } catch {
    return refuse(format.problems.damaged);
  }
}
