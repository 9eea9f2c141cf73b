import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { keptHandSchema, type KeptHand } from '$lib/records/entry';
import type { Database, ShelfName } from '../database';
import { damagedKeysOf, type Progress } from '../history';
import type { DamagedRecord } from '../ledger';
import { isPortable } from '../matches';
import { exportClubs } from './clubs';
import { BACKUP_FORMAT, BACKUP_VERSION, type Backup } from './format';

const BATCH = 250;
const MOVING_NOTE = 'Keys to rooms and clubs, and passwords to servers. For your own new phone: do not pass it on.';

/** Gathers hands a batch at a time, one on each line, so that no one string has to hold them all. */
class BackupWriter {
  readonly #parts: Blob[] = [];

  add(hands: readonly KeptHand[]): void {
    if (hands.length === 0) return;
    const lines = hands.map((hand) => JSON.stringify(hand)).join(',\n');
    this.#parts.push(new Blob([this.#parts.length === 0 ? '' : ',\n', lines]));
  }

  finish(rest: Partial<Backup> & { holds?: string }, now: number): Blob {
    const head = { format: BACKUP_FORMAT, version: BACKUP_VERSION, exportedAt: new Date(now).toISOString(), ...rest };
    const opening = `${JSON.stringify(head).slice(0, -1)},"hands":[\n`;
    return new Blob([opening, ...this.#parts, '\n]}\n'], { type: 'application/json' });
  }
}

async function readPairs(
  database: IDBPDatabase,
  name: string,
  range: IDBKeyRange | null,
  most?: number,
): Promise<[string, unknown][]> {
  const { store } = database.transaction(name);
  const [keys, values] = await Promise.all([store.getAllKeys(range, most), store.getAll(range, most)]);
  return keys.map((key, index) => [String(key), values[index]]);
}

export interface ExportRequest {
  /** Whose backup it is. */
  profileId: string;
  /** Adds the device's other profiles. */
  everyone?: boolean;
  /** Adds the rooms with their tokens, the clubs' keys, and the network settings with their passwords. */
  forMoving?: boolean;
  now: number;
  /** What the page could not store, as on a full disk. An undefined value is a removal. */
  unwritten: Partial<Record<ShelfName | 'damaged', Map<string, unknown>>>;
}

/** It never holds a private key. It only reads, so it works on a full disk. */
export async function exportBackup(
  database: Database,
  { profileId, everyone, forMoving, now, unwritten }: ExportRequest,
  onProgress: Progress,
): Promise<{ file: Blob; hands: number }> {
  const isWanted = (key: string): boolean => everyone === true || key.split('/')[0] === profileId;
  const read = async (
    name: keyof typeof unwritten,
    keep: (key: string, value: unknown) => boolean = isWanted,
  ): Promise<Record<string, unknown>> => {
    const stored = (await database.use((opened) => readPairs(opened, name, null))) ?? [];
    const pairs = [...new Map([...stored, ...(unwritten[name] ?? [])])];
    return Object.fromEntries(pairs.filter(([key, value]) => value !== undefined && keep(key, value)));
  };
  const ownDamaged = new Set((await damagedKeysOf(database, profileId)).map(String));
  const profiles = await read('profiles');
  const rest = {
    ...(forMoving && { holds: MOVING_NOTE }),
    profile: profileId,
    profiles,
    ...(forMoving && { values: await read('values', (key) => key === 'network'), rooms: await read('rooms') }),
    decks: await read('decks'),
    rules: await read('rules'),
    practice: await read('practice'),
    clubs: await exportClubs(database, Object.keys(profiles), forMoving === true),
    matches: await read('matches', (key, match) => isWanted(key) && isPortable(match)),
    damaged: await read('damaged', (key) => isWanted(key) || ownDamaged.has(key)),
  };

  const writer = new BackupWriter();
  let written = 0;
  const add = (pairs: readonly [string, unknown][]): void => {
    const hands: KeptHand[] = [];
    for (const [key, value] of pairs) {
      const hand = v.safeParse(keptHandSchema, value);
      if (hand.success) hands.push(hand.output);
      else rest.damaged[key] = { value } satisfies DamagedRecord;
    }
    writer.add(hands);
    written += hands.length;
  };
  const [first, last] = everyone ? ['', '\uffff'] : [`${profileId}/`, `${profileId}/\uffff`];
  const from = (key: string): IDBKeyRange => IDBKeyRange.bound(key, last, true);
  const total = (await database.use((opened) => opened.count('hands', from(first)))) ?? 0;
  for (let done = 0, after = first; ; done += BATCH) {
    onProgress(Math.min(done, total), total);
    const pairs = (await database.use((opened) => readPairs(opened, 'hands', from(after), BATCH))) ?? [];
    if (pairs.length === 0) break;
    after = pairs[pairs.length - 1][0];
    add(pairs.filter(([key]) => !unwritten.hands?.has(key)));
  }
  add([...(unwritten.hands ?? [])].filter(([key]) => isWanted(key)));
  return { file: writer.finish(rest, now), hands: written };
}
