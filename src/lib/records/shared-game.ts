import { Inflate, deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '$lib/games/base64url';
import type { Seat } from '$lib/games/game';
import { accept, refuse, wholeNumber, type Checked } from '$lib/games/problem';
import { playerSchema } from './entry';
import { decodeText } from './file-text';
import type { Player } from './played-hand';
import { MAX_RECORD_BYTES, RecordReader } from './reader';
import type { GameRecord } from './record';
import { replay, type Replay } from './replay';

const LINK_VERSION = 1;
/** Deflate packs a thousandfold at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 512;

export type NamedPlayer = Omit<Player, 'id'>;

/** A game from a link or a file. */
export interface SharedGame {
  replay: Replay;
  /** By seat. Empty where the record names nobody. */
  players: NamedPlayer[];
  seat: Seat | null;
}

/** A record as it is shared: with who played, and the seat to watch from. It holds no id and no room code. */
export function sharedRecord(record: GameRecord, players: readonly NamedPlayer[], seat: Seat | null): GameRecord {
  return { ...record, players: players.map(({ name, avatar, bot }) => ({ name, avatar, bot })), seat };
}

const extrasSchema = v.object({
  players: v.fallback(v.array(v.omit(playerSchema, ['id'])), []),
  seat: v.fallback(v.nullable(wholeNumber(0, 255)), null),
});

export async function openShared(input: unknown): Promise<Checked<SharedGame>> {
  const replayed = await replay(input);
  if (!replayed.ok) {
    return replayed.at === undefined ? replayed : refuse('problem_shared_illegal', { number: replayed.at + 1 });
  }
  const { seats } = replayed.value.game;
  const { players, seat } = v.parse(extrasSchema, input);
  return accept({
    replay: replayed.value,
    players: players.length === seats ? players : [],
    seat: seat !== null && seat < seats ? seat : null,
  });
}

/** The first record in a file. */
export function readRecordFile(bytes: Uint8Array): Checked<unknown> {
  const text = decodeText(bytes);
  if (text === null) return refuse('problem_file_encoding');
  const reader = new RecordReader();
  const read = [...reader.push(text), ...reader.flush()];
  const isTitle = (found: Checked<unknown>): boolean => !found.ok && found.problem.key === 'problem_record_is_text';
  const first = read.find((found) => !isTitle(found)) ?? read.at(0) ?? refuse('problem_file_empty');
  return first.ok ? accept(first.value) : { ok: false, problem: first.problem };
}

/** The part of a link that holds a record: a version, then the JSON, deflated, in base64url. */
export function makeLinkCode(record: unknown): string {
  const packed = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  return `${LINK_VERSION}.${toBase64Url(packed)}`;
}

function unpack(base64url: string): Uint8Array | 'too large' {
  const packed = fromBase64Url(base64url);
  const bytes = new Uint8Array(MAX_RECORD_BYTES);
  let length = 0;
  const inflate = new Inflate((piece) => {
    if (length + piece.length <= MAX_RECORD_BYTES) bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length && length <= MAX_RECORD_BYTES; at += PIECE_BYTES) {
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return length > MAX_RECORD_BYTES ? 'too large' : bytes.subarray(0, length);
}

/** Line breaks, and the punctuation that a chat app leaves after a link, are passed over. */
export function parseLinkCode(code: string): Checked<unknown> {
  if (code.length > MAX_RECORD_BYTES) return refuse('problem_record_too_large');
  const [, version, body] = /^(\d{1,4})\.([\w-]*)/.exec(code.replace(/\s/g, '')) ?? [];
  if (Number(version) > LINK_VERSION) return refuse('problem_link_newer');
  try {
    const bytes = unpack(body ?? '');
    if (bytes === 'too large') return refuse('problem_record_too_large');
    const record = readRecordFile(bytes);
    return record.ok || record.problem.key === 'problem_record_too_deep' ? record : refuse('problem_link_broken');
  } catch {
    return refuse('problem_link_broken');
  }
}
