import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { entrySchema, eveningSchema, keptHandSchema, tallySchema } from '$lib/records/entry';
import type { Analyst, Entry, Evening, KeptHand, Tally } from '$lib/records/entry';
import { OWNED_SHELVES, type Database } from './database';
import { handKey } from './hands';
import { DERIVED_STORES, Ledger, type Filed } from './ledger';
import { readLists } from './lists';
import { startingWith } from './shelf';

const BATCH = 100;

export type Progress = (done: number, total: number) => void;

/** Null for anything that is not a whole, legal game. */
export async function checkHand(analyst: Analyst, stored: unknown): Promise<Filed | null> {
  const hand = v.safeParse(keptHandSchema, stored);
  const entry = hand.success ? await analyst.entryOf(hand.output) : null;
  return hand.success && entry ? { hand: hand.output, entry } : null;
}

/** The played hands of every profile. No reading here takes longer for there being more of them. */
export class History {
  constructor(
    private readonly database: Database,
    private readonly analyst: Analyst,
    /** Hears how far the filing of hands has come. */
    private readonly onProgress: Progress = () => {},
  ) {}

  /** Files the hands that tables have stored since the last time, or all of them after an upgrade that cleared the entries. */
  async catchUp(): Promise<void> {
    const first = await this.database.use((database) => database.getAllKeys('entries', null, 1));
    if (first?.length === 0) await this.audit();
    await this.#file((await this.database.use((database) => database.getAllKeysFromIndex('hands', 'unfiled'))) ?? []);
  }

  /** Makes sure that hands and entries pair up. It counts both, so it belongs in the background. True if they did not. */
  async audit(): Promise<boolean> {
    const strays = await this.database.use(async (database) => {
      const transaction = database.transaction(['hands', 'entries']);
      const stores = [transaction.objectStore('hands'), transaction.objectStore('entries')];
      const counts = await Promise.all(stores.map((store) => store.count()));
      if (counts[0] === counts[1]) return [];
      const [hands, entries] = await Promise.all(stores.map(async (store) => new Set(await store.getAllKeys())));
      return [...hands, ...entries].filter((key) => !hands.has(key) || !entries.has(key));
    });
    await this.#file(strays ?? []);
    return (strays ?? []).length > 0;
  }

  /** The latest entries in any of these lists, from before a given one. */
  latest(profileId: string, lists: readonly string[], most: number, before?: Entry): Promise<Entry[]> {
    return this.#read(entrySchema, (database) => readLists(database, profileId, lists, most, before));
  }

  /** As `latest`, but any hand that has been damaged since it was filed is first set aside. */
  async page(profileId: string, lists: readonly string[], most: number, before?: Entry): Promise<Entry[]> {
    const entries = await this.latest(profileId, lists, most, before);
    const keys = entries.map((entry) => handKey(profileId, entry));
    const hands = await this.#stored(keys);
    const doubtful = keys.filter((_, index) => !v.is(keptHandSchema, hands[index]));
    if (doubtful.length === 0) return entries;
    await this.#file(doubtful);
    return this.latest(profileId, lists, most, before);
  }

  /** In the order played. */
  async match(profileId: string, matchId: string): Promise<Entry[]> {
    const range = startingWith(`${profileId}/${matchId}/`);
    const entries = await this.#read(entrySchema, (database) => database.getAll('entries', range));
    return entries.filter((entry) => entry.matchId === matchId).sort((a, b) => a.number - b.number);
  }

  /** Every profile's hands of one evening, in the order played. */
  async handsOfEvening(name: string): Promise<KeptHand[]> {
    const keys = await this.database.use((database) => database.getAllKeysFromIndex('entries', 'evening', name));
    const hands = (await this.#stored(keys ?? [])).filter((hand) => v.is(keptHandSchema, hand));
    const distinct = new Map(hands.map((hand) => [handKey('', hand), hand]));
    return [...distinct.values()].sort((a, b) => a.finishedAt - b.finishedAt || a.number - b.number);
  }

  evenings(): Promise<Evening[]> {
    return this.#read(eveningSchema, (database) => database.getAll('evenings'));
  }

  /** A profile's tallies of one kind, by the rest of their names. */
  async tallies(profileId: string, kind: string): Promise<Map<string, Tally>> {
    const prefix = `${profileId}/${kind}/`;
    const named = await this.#read(v.tuple([v.string(), tallySchema]), async (database) => {
      const { store } = database.transaction('totals');
      const range = startingWith(prefix);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index) => [String(key).slice(prefix.length), values[index]]);
    });
    return new Map(named);
  }

  /** Null if there is none. A damaged one is set aside. */
  async hand(key: string): Promise<Filed | 'damaged' | null> {
    const [stored] = await this.#stored([key]);
    if (stored === undefined) return null;
    const filed = await checkHand(this.analyst, stored);
    if (!filed) await this.#file([key]);
    return filed ?? 'damaged';
  }

  /** Gives what `restore` needs to undo it. */
  async remove(keys: readonly string[]): Promise<Filed[]> {
    const removed = await Promise.all((await this.#stored(keys)).map((hand) => checkHand(this.analyst, hand)));
    await this.write((ledger) => Promise.all(keys.map((key) => ledger.remove(key))));
    return removed.filter((filed) => filed !== null);
  }

  async restore(removed: readonly Filed[]): Promise<void> {
    await this.write(async (ledger) => {
      await Promise.all(removed.map(({ hand }) => ledger.unfile(handKey(hand.profileId, hand))));
      await Promise.all(removed.map((filed) => ledger.file(filed)));
    });
  }

  async removeAll(profileId: string): Promise<void> {
    await this.write((ledger) => ledger.removeAllOf(profileId));
  }

  async removeProfile(profileId: string): Promise<void> {
    await this.write(async (ledger) => {
      const { transaction } = ledger;
      await ledger.removeAllOf(profileId);
      for (const name of [...OWNED_SHELVES, 'clubs', 'clubSums'])
        await transaction.objectStore(name).delete(startingWith(`${profileId}/`));
      await transaction.objectStore('profiles').delete(profileId);
    });
    this.database.onWritten('profiles');
  }

  async countDamaged(profileId: string): Promise<number> {
    return (await damagedKeysOf(this.database, profileId)).length;
  }

  async discardDamaged(profileId: string): Promise<void> {
    const keys = await damagedKeysOf(this.database, profileId);
    await this.write(({ transaction }) =>
      Promise.all(keys.map((key) => transaction.objectStore('damaged').delete(key))),
    );
  }

  /** One transaction over the whole store. Gives undefined where there is no database. */
  async write<Result>(work: (ledger: Ledger) => Promise<Result>): Promise<Result | undefined> {
    const written = await this.database.use((database) => Ledger.write(database, this.analyst, work));
    if (written?.isSound === false) await this.#rebuild();
    if (written) this.database.onWritten('hands');
    return written?.result;
  }

  async #stored(keys: readonly IDBValidKey[]): Promise<unknown[]> {
    const read = (database: IDBPDatabase): Promise<unknown[]> => {
      const { store } = database.transaction('hands');
      return Promise.all(keys.map((key) => store.get(key)));
    };
    return (await this.database.use(read)) ?? [];
  }

  async #file(keys: readonly IDBValidKey[]): Promise<void> {
    for (let done = 0; done < keys.length; done += BATCH) {
      this.onProgress(done, keys.length);
      const batch = keys.slice(done, done + BATCH) as string[];
      const checked = await Promise.all((await this.#stored(batch)).map((hand) => checkHand(this.analyst, hand)));
      await this.write((ledger) => Promise.all(batch.map((key, index) => fileOrSetAside(ledger, key, checked[index]))));
    }
    if (keys.length > 0) this.onProgress(keys.length, keys.length);
  }

  async #rebuild(): Promise<void> {
    await this.write(({ transaction }) =>
      Promise.all(DERIVED_STORES.map((name) => transaction.objectStore(name).clear())),
    );
    await this.audit();
  }

  /** Whatever derived is found damaged, all of it is made again from the hands. */
  async #read<Item>(
    schema: v.GenericSchema<Item>,
    read: (database: IDBPDatabase) => Promise<unknown[]>,
  ): Promise<Item[]> {
    const stored = (await this.database.use(read)) ?? [];
    if (stored.every((item) => v.is(schema, item))) return stored;
    await this.#rebuild();
    return ((await this.database.use(read)) ?? []).filter((item) => v.is(schema, item));
  }
}

/** A profile's damaged records, and those that are nobody's. */
export async function damagedKeysOf(database: Database, profileId: string): Promise<IDBValidKey[]> {
  const [keys, profiles] = (await database.use((opened) =>
    Promise.all([opened.getAllKeys('damaged'), opened.getAllKeys('profiles')]),
  )) ?? [[], []];
  const others = profiles.filter((id) => id !== profileId);
  return keys.filter((key) => !others.includes(String(key).split('/')[0]));
}

async function fileOrSetAside(ledger: Ledger, key: string, filed: Filed | null): Promise<void> {
  if (!filed || keyOf(filed.hand) !== key) return ledger.setAside(key);
  await ledger.unfile(key);
  // Another tab may have deleted it meanwhile.
  if ((await ledger.transaction.objectStore('hands').getKey(key)) !== undefined) await ledger.file(filed);
}

export function keyOf(hand: Pick<KeptHand, 'profileId' | 'matchId' | 'number'>): string {
  return handKey(hand.profileId, hand);
}
