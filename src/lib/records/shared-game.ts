import * as v from 'valibot';
import { DEFLATE } from '$lib/core/deflate';
import { encodeLink, unpackLink, type LinkFormat } from '$lib/core/link-code';
import type { Seat } from '$lib/games/game';
import { accept, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { playerSchema } from './entry';
import { decoderFor } from './file-text';
import type { Player } from './played-hand';
import { isWords, MAX_RECORD_BYTES, MOST_TITLE_LINES, RecordReader, type ReadRecord } from './reader';
import type { GameRecord } from './record';
import { replay, type Replay } from './replay';

const GAME_LINK: LinkFormat = {
  version: 1,
  compression: DEFLATE,
  mostBytes: MAX_RECORD_BYTES,
  problems: { damaged: 'problem_link_broken', newer: 'problem_link_newer', tooLarge: 'problem_record_too_large' },
};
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
  const seats = replayed.value.game.seats(replayed.value.options);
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

/** The part of a link that holds a record. */
export function makeLinkCode(record: unknown): string {
  return encodeLink(GAME_LINK, record);
}

/** Line breaks, and the punctuation that a chat app leaves after a link, are passed over. */
export function parseLinkCode(code: string): Checked<unknown> {
  if (code.length > MAX_RECORD_BYTES) return refuse('problem_record_too_large');
  const bytes = unpackLink(GAME_LINK, code.replace(/\s/g, ''));
  if (!bytes.ok) return bytes;
  const record = readRecordFile(bytes.value);
  return record.ok || record.problem.key === 'problem_record_too_deep' ? record : refuse(GAME_LINK.problems.damaged);
}
