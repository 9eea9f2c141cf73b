import { Inflate, deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '$lib/core/base64url';
import type { Seat } from '$lib/games/game';
import { accept, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { playerSchema } from './entry';
import { decoderFor } from './file-text';
import type { Player } from './played-hand';
import { isWords, MAX_RECORD_BYTES, MOST_TITLE_LINES, RecordReader, type ReadRecord } from './reader';
import type { GameRecord } from './record';
import { replay, type Replay } from './replay';

const LINK_VERSION = 1;
/** Deflate packs a thousandfold at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 512;
const PIECE_CHARACTERS = 4096;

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

/** In pieces, so that whoever has found their record can leave the rest unread. */
function* recordsIn(text: string): Generator<ReadRecord> {
  const reader = new RecordReader();
  for (let at = 0; at < text.length; at += PIECE_CHARACTERS) yield* reader.push(text.slice(at, at + PIECE_CHARACTERS));
  yield* reader.flush();
}

/** The first record in a file. */
export function readRecordFile(bytes: Uint8Array): Checked<unknown> {
  let titleLines = 0;
  for (const read of recordsIn(decoderFor(bytes).decode(bytes, { stream: true }))) {
    if (read.ok) return accept(read.value);
    if (!isWords(read) || ++titleLines > MOST_TITLE_LINES) return { ok: false, problem: read.problem };
  }
  return refuse(titleLines > 0 ? 'problem_record_is_text' : 'problem_file_empty');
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
