import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { addToRow, entrySchema, tallySchema } from '$lib/records/entry';
import type { Analyst, Entry, KeptHand, Tally } from '$lib/records/entry';
import { REVIEWS, handKey } from './hands';
import { startingWith } from './shelf';

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** What is worked out from the hands, and can be again. */
export const DERIVED_STORES = ['entries', 'totals', 'evenings'];

/** A hand that has been checked, with its entry. */
export interface Filed {
  hand: KeptHand;
  entry: Entry;
}

/** What could not be read, kept as it was found. */
export interface DamagedRecord {
  value: unknown;
}

/** Settles once all of the work is stored. If the work fails, none of it is. */
export async function atomically<Result>(transaction: Writing, work: () => Promise<Result>): Promise<Result> {
  const failure = transaction.done.catch((error: unknown) => error);
  try {
    const result = await work();
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It had failed already, and its own error names the cause, such as a full disk.
      throw transaction.error ?? (await failure) ?? error;
    }
    throw error;
  }
}

/** Changes hands within one transaction, and keeps their entries, the totals and the evenings in step. */
export class Ledger {
  readonly #changes = new Map<string, Tally>();
  readonly #evenings = new Set<string>();
  #isSound = true;

  private constructor(
    readonly transaction: Writing,
    private readonly analyst: Analyst,
  ) {}

  /** All of the work is stored, or none. `isSound` is false if something derived was damaged, and must be made again. */
  static async write<Result>(
    database: IDBPDatabase,
    analyst: Analyst,
    work: (ledger: Ledger) => Promise<Result>,
  ): Promise<{ result: Result; isSound: boolean }> {
    const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
    const ledger = new Ledger(transaction, analyst);
    return atomically(transaction, async () => {
      const result = await work(ledger);
      await ledger.#settle();
      return { result, isSound: ledger.#isSound };
    });
  }

  /** The key must have no entry: `unfile` it first. */
  async file({ hand, entry }: Filed): Promise<void> {
    const key = handKey(hand.profileId, hand);
    const places = entry.lists.map((list) => [entry.profileId, list, entry.finishedAt, key]);
    this.#count(entry, 1);
    const put = async (store: string, value: unknown): Promise<unknown> =>
      this.transaction.objectStore(store).put(value, key);
    await Promise.all([put('hands', hand), put('entries', { ...entry, places })]);
  }

  async unfile(key: string): Promise<void> {
    const entries = this.transaction.objectStore('entries');
    const stored: unknown = await entries.get(key);
    if (stored === undefined) return;
    if (v.is(entrySchema, stored)) this.#count(stored, -1);
    else this.#isSound = false;
    await entries.delete(key);
  }

  async remove(key: string): Promise<void> {
    await this.unfile(key);
    await this.transaction.objectStore('hands').delete(key);
    await this.transaction.objectStore('practice').delete(key.replace('/', `/${REVIEWS}`));
  }

  async setAside(key: string): Promise<void> {
    const hands = this.transaction.objectStore('hands');
    if ((await hands.getKey(key)) !== undefined) {
      const damaged: DamagedRecord = { value: await hands.get(key) };
      await this.transaction.objectStore('damaged').put(damaged, key);
    }
    await this.remove(key);
  }

  async removeAllOf(profileId: string): Promise<void> {
    const range = startingWith(`${profileId}/`);
    const { transaction } = this;
    await transaction.objectStore('practice').delete(startingWith(`${profileId}/${REVIEWS}`));
    for (const name of await transaction.objectStore('evenings').getAllKeys()) this.#evenings.add(String(name));
    await Promise.all(
      ['hands', 'entries', 'totals', 'damaged'].map((store) => transaction.objectStore(store).delete(range)),
    );
  }

  #count({ profileId, rows, count, evening }: Entry, times: number): void {
    for (const [name, names] of Object.entries(rows)) {
      const key = `${profileId}/${name}`;
      const change = this.#changes.get(key) ?? {};
      this.#changes.set(key, change);
      for (const row of names) addToRow(change, row, count, times);
    }
    if (evening !== null) this.#evenings.add(evening);
  }

  async #settle(): Promise<void> {
    await Promise.all([...this.#changes].map(([key, change]) => this.#settleTally(key, change)));
    for (const name of this.#evenings) await this.#settleEvening(name);
  }

  async #settleTally(key: string, change: Tally): Promise<void> {
    const totals = this.transaction.objectStore('totals');
    const tally: unknown = (await totals.get(key)) ?? {};
    if (!v.is(tallySchema, tally)) return void (this.#isSound = false);
    for (const [row, count] of Object.entries(change)) addToRow(tally, row, count);
    const rows = Object.entries(tally).filter(([, { games }]) => games > 0);
    await (rows.length > 0 ? totals.put(Object.fromEntries(rows), key) : totals.delete(key));
  }

  /** Summed afresh, since a hand that several profiles hold counts once. */
  async #settleEvening(name: string): Promise<void> {
    const stored: unknown[] = await this.transaction.objectStore('entries').index('evening').getAll(name);
    const entries = stored.filter((entry) => v.is(entrySchema, entry));
    if (entries.length < stored.length) this.#isSound = false;
    const evenings = this.transaction.objectStore('evenings');
    await (entries.length > 0 ? evenings.put(this.analyst.eveningOf(entries), name) : evenings.delete(name));
  }
}
