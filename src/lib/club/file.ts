import * as v from 'valibot';
import { MOST_FILE_DEPTH, scanJson } from '$lib/core/json';
import { wholeNumber } from '$lib/core/problem';
import { decodeText } from '$lib/records/file-text';
import { keySchema } from './keys';
import { MOST_LINES, checkLine, shortIdSchema, type Kept, type Line } from './lines';

export const CLUB_FORMAT = 'pocket-table-club';
export const CLUB_FILE_VERSION = 1;
export const MOST_CLUB_FILE_BYTES = 200_000_000;
const LINES_AT_ONCE = 250;

/** A club as a file or a backup holds it, with its lines as yet unchecked. */
export const packedClubSchema = v.object({
  id: shortIdSchema,
  key: v.nullish(keySchema, null),
  lines: v.array(v.unknown()),
});
export type PackedClub = v.InferOutput<typeof packedClubSchema>;

/** `foreign` is any file that is not a club's, such as a backup. */
export type FileTrouble = 'foreign' | 'tooLarge' | 'tooDeep' | 'cutShort' | 'damaged' | 'newer';

export function makeClubFile(id: string, key: string | null, lines: readonly Line[]): Blob {
  const head = JSON.stringify({ format: CLUB_FORMAT, version: CLUB_FILE_VERSION, id, key }).slice(0, -1);
  const rows = lines.map((line, index) => `${index === 0 ? '' : ',\n'}${JSON.stringify(line)}`);
  return new Blob([`${head},"lines":[\n`, ...rows, '\n]}\n'], { type: 'application/json' });
}

export async function readClubFile(file: Blob): Promise<PackedClub | FileTrouble> {
  if (file.size > MOST_CLUB_FILE_BYTES) return 'tooLarge';
  const text = decodeText(new Uint8Array(await file.arrayBuffer())) ?? '';
  if (!new RegExp(`"format"\\s*:\\s*"${CLUB_FORMAT}"`).test(text)) return 'foreign';
  // A chat or an editor may have put words around it.
  const start = Math.max(0, text.indexOf('{'));
  const { found, at: end } = scanJson(text, MOST_FILE_DEPTH, start);
  if (found !== 'closed') return found === 'too deep' ? 'tooDeep' : 'cutShort';
  if (/[{}"]/.test(text.slice(end))) return 'damaged';
  let json: unknown;
  try {
    json = JSON.parse(text.slice(start, end));
  } catch {
    return 'damaged';
  }
  const head = v.safeParse(v.object({ version: wholeNumber(1, Infinity) }), json);
  if (!head.success) return 'damaged';
  if (head.output.version > CLUB_FILE_VERSION) return 'newer';
  const club = v.safeParse(packedClubSchema, json);
  return !club.success ? 'damaged' : club.output.lines.length > MOST_LINES ? 'tooLarge' : club.output;
}

/** The lines that pass, and the rest as they came. `pause` is awaited now and then, with how many are done. */
export async function checkLines(
  lines: readonly unknown[],
  pause: (done: number) => Promise<void>,
): Promise<{ sound: Kept[]; damaged: unknown[] }> {
  const sound: Kept[] = [];
  const damaged: unknown[] = [];
  for (const [index, line] of lines.entries()) {
    if (index % LINES_AT_ONCE === 0) await pause(index);
    const kept = await checkLine(line);
    if (kept) sound.push(kept);
    else damaged.push(line);
  }
  return { sound, damaged };
}
