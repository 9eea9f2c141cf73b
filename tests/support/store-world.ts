import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { analyst } from '$lib/analysis/analyst';
import { bySegment, mergeTallies, segmentName } from '$lib/analysis/tallies';
import type { KeptHand } from '$lib/records/entry';
import type { Player } from '$lib/records/played-hand';
import { exportBackup, type ExportRequest } from '$lib/storage/backup/export';
import { importBackup } from '$lib/storage/backup/import';
import { Database, type ShelfName, type StoreTrouble } from '$lib/storage/database';
import { storeHand } from '$lib/storage/hands';
import { History, type Progress } from '$lib/storage/history';
import { readProfile } from '$lib/storage/profiles';
import { Shelf } from '$lib/storage/shelf';
import { OWNER } from '../../scripts/bench/sample-hands';

/** A device with a database of its own. One made earlier keeps working, since its connection stays open. */
export async function newDevice(owner: Player | null = OWNER, prepare = async () => {}) {
  globalThis.indexedDB = new IDBFactory();
  await prepare();
  const troubles: (StoreTrouble | null)[] = [];
  const database = new Database((trouble) => troubles.push(trouble));
  const history = new History(database, analyst);
  const hands = new Shelf(database, 'hands');
  const raw = (await database.use(async (opened) => opened))!;
  const put = (store: string, key: string, value: unknown) => raw.put(store, value, key);
  if (owner) await put('profiles', owner.id, readProfile(owner.id, owner));
  const ownId = owner?.id ?? OWNER.id;
  const segments = async (id: string) => bySegment(await history.tallies(id, 'sums'));

  return {
    database,
    history,
    hands,
    raw,
    troubles,
    put,
    /** Stores hands as a table does, and opens History. */
    async play(...played: KeptHand[]) {
      for (const hand of played) await storeHand(hands, hand.profileId, hand);
      await history.catchUp();
    },
    lists: async (id = ownId) => (await segments(id)).map(segmentName),
    listed: async (id = ownId) => history.page(id, (await segments(id)).map(segmentName), 1000),
    tally: async (id = ownId) => mergeTallies(await segments(id)),
    async export(choice: Partial<ExportRequest> = {}) {
      const request = { profileId: ownId, now: 0, unwritten: { hands: await hands.unwritten() }, ...choice };
      return (await exportBackup(database, request, () => {})).file.text();
    },
    /** A profile's part of a shelf, as one more tab has it. */
    own: (name: ShelfName, id = ownId) => new Shelf(database, name).of(id),
    import: (content: BlobPart, manner = {}, onProgress: Progress = () => {}) =>
      importBackup(database, analyst, { file: new Blob([content]), profileId: ownId, ...manner }, onProgress),
    /** Every store, by key. */
    async dump() {
      const stores: Record<string, Record<string, unknown>> = {};
      for (const name of raw.objectStoreNames) {
        const [keys, values] = [await raw.getAllKeys(name), await raw.getAll(name)];
        stores[name] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      return stores;
    },
  };
}

/** Lets this many more writes through, and then fails each as a full disk does, until the result is called. */
export function fillDisk(writesLeft = 0) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (writesLeft-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  };
  return () => void (IDBObjectStore.prototype.put = put);
}
