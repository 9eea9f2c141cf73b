import * as v from 'valibot';
import { MOST_FILE_DEPTH, scanJson } from '$lib/core/json';
import { accept, checkShape, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { decodeText } from '$lib/records/file-text';

export const BACKUP_FORMAT = 'pocket-table-backup';
export const BACKUP_VERSION = 4;
export const MAX_BACKUP_BYTES = 200_000_000;

const byKey = v.optional(v.record(v.string(), v.unknown()), {});

const backupSchema = v.object({
  /** The profile in use when it was made. Null in a file of a group's games, which holds only hands. */
  profile: v.optional(v.nullable(v.string()), null),
  profiles: byKey,
  /** The network settings. From version 3, only a file for moving has them. Before that, the rooms were here too. */
  values: byKey,
  /** From version 3, and only in a file for moving. */
  rooms: byKey,
  decks: byKey,
  /** House rules, from version 2. */
  rules: byKey,
  /** From version 4. Only a file for moving has their keys. */
  clubs: byKey,
  /** From version 4. */
  practice: byKey,
  matches: byKey,
  damaged: byKey,
  hands: v.array(v.unknown()),
});

/** The stores, by key, as yet unchecked. */
export type Backup = v.InferOutput<typeof backupSchema>;

function refuseForeign(text: string): Checked<never> {
  const opening = `{"format":"${BACKUP_FORMAT}"`;
  if (text.length < 1000 && opening.startsWith(text.replace(/\s/g, ''))) return refuse('problem_backup_cut_short');
  const isGame = text.includes('"game"') && text.includes('"moves"') && !text.includes('"matchId"');
  return refuse(isGame ? 'problem_backup_is_game' : 'problem_backup_foreign');
}

function parseBackup(text: string): Checked<unknown> {
  // An editor may have put a title above it.
  const start = text.indexOf('{');
  if (start < 0 || !text.includes(`"${BACKUP_FORMAT}"`)) return refuseForeign(text);
  const { found, at: end } = scanJson(text, MOST_FILE_DEPTH, start);
  if (found === 'too deep') return refuse('problem_backup_too_deep');
  if (found !== 'closed') return refuse('problem_backup_cut_short');
  // More data after the end would be dropped unseen.
  if (/[{}"]/.test(text.slice(end))) return refuse('problem_backup_not_json');
  try {
    return accept(JSON.parse(text.slice(start, end)));
  } catch {
    return refuse('problem_backup_not_json');
  }
}

export async function readBackup(file: Blob): Promise<Checked<Backup>> {
  if (file.size > MAX_BACKUP_BYTES) return refuse('problem_backup_too_large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decodeText(bytes);
  if (text === null) {
    const isOurs = new TextDecoder('latin1').decode(bytes.subarray(0, 1000)).includes(BACKUP_FORMAT);
    return refuse(isOurs ? 'problem_file_encoding' : 'problem_backup_foreign');
  }
  if (text.trim() === '') return refuse('problem_file_empty');
  const json = parseBackup(text);
  if (!json.ok) return json;
  if (!v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), json.value)) return refuse('problem_backup_foreign');
  const head = checkShape(v.object({ version: wholeNumber(1, Infinity) }), json.value);
  if (!head.ok) return head;
  if (head.value.version > BACKUP_VERSION) return refuse('problem_backup_newer', { version: head.value.version });
  return checkShape(backupSchema, json.value);
}
