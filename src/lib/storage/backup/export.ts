import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { keptHandSchema, type KeptHand } from '$lib/records/entry';
import type { Database } from '../database';
import { keyOf, type Progress } from '../history';
import type { DamagedRecord } from '../ledger';
import { BACKUP_FORMAT, BACKUP_VERSION, NEVER_COPIED, type Backup } from './format';

const BATCH = 250;
const SMALL_STORES = ['profiles', 'values', 'decks', 'rules', 'matches', 'damaged'] as const;

/** Gathers hands a batch at a time, one on each line, so that no one string has to hold them all. */
class BackupWriter {
  readonly #parts: Blob[] = [];

  add(hands: readonly KeptHand[]): void {
    if (hands.length === 0) return;
    const lines = hands.map((hand) => JSON.stringify(hand)).join(',\n');
    this.#parts.push(new Blob([this.#parts.length === 0 ? '' : ',\n', lines]));
  }

  finish(rest: Partial<Backup>, now: number, version = BACKUP_VERSION): Blob {
    const head = { format: BACKUP_FORMAT, version, exportedAt: new Date(now).toISOString(), ...rest };
    const opening = `${JSON.stringify(head).slice(0, -1)},"hands":[\n`;
    return new Blob([opening, ...this.#parts, '\n]}\n'], { type: 'application/json' });
  }
}

async function readPairs(
  database: IDBPDatabase,
  name: string,
  after?: IDBValidKey,
  most?: number,
): Promise<[IDBValidKey, unknown][]> {
  const { store } = database.transaction(name);
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  const [keys, values] = await Promise.all([store.getAllKeys(range, most), store.getAll(range, most)]);
  return keys.map((key, index) => [key, values[index]]);
}

export interface ExportRequest {
  profileId: string;
  now: number;
  /** Hands that the page could not store, as on a full disk. */
  unwritten: unknown[];
}

/** Everything but the device's key. It only reads, so it works on a full disk. */
export async function exportBackup(
  database: Database,
  { profileId, now, unwritten }: ExportRequest,
  onProgress: Progress,
): Promise<{ file: Blob; hands: number }> {
  const rest: Record<string, Record<string, unknown>> = {};
  for (const name of SMALL_STORES) {
    const pairs = (await database.use((opened) => readPairs(opened, name))) ?? [];
    rest[name] = Object.fromEntries(pairs.filter(([key]) => name !== 'values' || !NEVER_COPIED.includes(String(key))));
  }
  const writer = new BackupWriter();
  const extra = unwritten.flatMap((hand) => (v.is(keptHandSchema, hand) ? [v.parse(keptHandSchema, hand)] : []));
  const extraKeys = new Set<IDBValidKey>(extra.map(keyOf));
  const total = (await database.use((opened) => opened.count('hands'))) ?? 0;
  let written = extra.length;
  let after: IDBValidKey | undefined;
  writer.add(extra);
  for (let done = 0; ; done += BATCH) {
    onProgress(Math.min(done, total), total);
    const pairs = (await database.use((opened) => readPairs(opened, 'hands', after, BATCH))) ?? [];
    if (pairs.length === 0) break;
    after = pairs[pairs.length - 1][0];
    const hands: KeptHand[] = [];
    for (const [key, value] of pairs) {
      const hand = v.safeParse(keptHandSchema, value);
      if (!hand.success) rest.damaged[String(key)] = { value } satisfies DamagedRecord;
      else if (!extraKeys.has(key)) hands.push(hand.output);
    }
    writer.add(hands);
    written += hands.length;
  }
  return { file: writer.finish({ profile: profileId, ...rest }, now), hands: written };
}

/** A group's games, for another member to merge: hands alone, as nobody's own. */
export async function exportEvenings(database: Database, evenings: readonly string[], now: number): Promise<Blob> {
  const writer = new BackupWriter();
  for (const evening of evenings) {
    const stored = await database.use(async (opened) => {
      const transaction = opened.transaction(['entries', 'hands']);
      const keys = await transaction.objectStore('entries').index('evening').getAllKeys(evening);
      return Promise.all(keys.map((key): Promise<unknown> => transaction.objectStore('hands').get(key)));
    });
    const hands = (stored ?? [])
      .filter((hand) => v.is(keptHandSchema, hand))
      .map((hand): KeptHand => ({ ...v.parse(keptHandSchema, hand), profileId: '', ownSeats: [] }));
    writer.add([...new Map(hands.map((hand) => [keyOf(hand), hand])).values()]);
  }
  // Hands are as they were in version 1, which a friend who has not updated can read too.
  return writer.finish({ profile: null }, now, 1);
}
