import type { Database, ShelfName, Write } from './database';

/** Gives the new value for the stored one. Undefined is none. It may be run again, also on its own result. */
export type Change = (stored: unknown) => unknown;

/** One profile's part of a shelf. Nothing of another's can be read or written through it. */
export type OwnShelf = Pick<Shelf, 'get' | 'list' | 'put' | 'update' | 'remove'>;

interface Unwritten {
  change: Change;
  /** Whether the stored value makes no difference to it. */
  replaces: boolean;
}

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

const applied = (changes: readonly Unwritten[], stored: unknown): unknown =>
  changes.reduce((value, { change }) => change(value), stored);

/**
 * One object store, by text keys. What it gives back is unchecked.
 * A change that cannot be written is kept in memory, where reads find it, and is tried again until it is stored.
 */
export class Shelf {
  readonly #database: Database;
  readonly #name: ShelfName;
  readonly #unwritten = new Map<string, Unwritten[]>();

  constructor(database: Database, name: ShelfName) {
    this.#database = database;
    this.#name = name;
  }

  of(profileId: string): OwnShelf {
    const own = `${profileId}/`;
    return {
      get: (key) => this.get(own + key),
      list: async (prefix = '') =>
        new Map([...(await this.list(own + prefix))].map(([key, value]) => [key.slice(own.length), value])),
      put: (key, value) => this.put(own + key, value),
      update: (key, change) => this.update(own + key, change),
      remove: (key) => this.remove(own + key),
    };
  }

  /** The values that only this page holds so far. An undefined one is a removal. */
  async unwritten(): Promise<Map<string, unknown>> {
    return new Map(
      await Promise.all([...this.#unwritten.keys()].map(async (key) => [key, await this.get(key)] as const)),
    );
  }

  /** Drops what waits to be written for a profile that is gone. */
  forget(profileId: string): void {
    for (const key of this.#unwritten.keys()) if (key.split('/')[0] === profileId) this.#unwritten.delete(key);
  }

  async get(key: string): Promise<unknown> {
    const isKnown = this.#unwritten.get(key)?.[0].replaces;
    const stored = isKnown ? undefined : await this.#database.use((database) => database.get(this.#name, key));
    return applied(this.#unwritten.get(key) ?? [], stored);
  }

  /** Every key that starts with the prefix, with its value. */
  async list(prefix = ''): Promise<Map<string, unknown>> {
    const stored = await this.#database.use(async (database) => {
      const range = startingWith(prefix);
      const { store } = database.transaction(this.#name);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    });
    const entries = new Map(stored);
    for (const [key, changes] of this.#unwritten) {
      if (!key.startsWith(prefix)) continue;
      const value = applied(changes, entries.get(key));
      if (value === undefined) entries.delete(key);
      else entries.set(key, value);
    }
    return entries;
  }

  /** Settles once the value is stored, and rejects if that failed. Where there is no database, memory has to do. */
  put(key: string, value: unknown): Promise<void> {
    const copy = structuredClone(value);
    return this.#store(key, [{ change: () => copy, replaces: true }]);
  }

  /** As `put`, but reads and writes in one transaction, so that what another tab has stored is not lost. */
  update(key: string, change: Change): Promise<void> {
    return this.#store(key, [...(this.#unwritten.get(key) ?? []), { change, replaces: false }]);
  }

  remove(key: string): Promise<void> {
    return this.put(key, undefined);
  }

  async #store(key: string, changes: Unwritten[]): Promise<void> {
    this.#unwritten.set(key, changes);
    if (await this.#database.write(this.#name, this.#write)) await this.#database.retryWrites();
  }

  readonly #write: Write = async (database) => {
    const batch = [...this.#unwritten];
    // By default Chromium reports a commit before the disk has it, and a dead battery would take back a vote.
    const transaction = database.transaction(this.#name, 'readwrite', { durability: 'strict' });
    const { store, done } = transaction;
    const write = async ([key, changes]: [string, Unwritten[]]): Promise<unknown> => {
      const value = applied(changes, changes[0].replaces ? undefined : await store.get(key));
      return value === undefined ? store.delete(key) : store.put(value, key);
    };
    const written = batch.map(write);
    // A move waits for this. Left alone, the commit waits in turn for a page that is busy drawing.
    if (batch.every(([, [first]]) => first.replaces)) transaction.commit();
    await Promise.all([done, ...written]);
    for (const [key, changes] of batch) {
      const left = this.#unwritten.get(key)?.filter((change) => !changes.includes(change)) ?? [];
      if (left.length > 0) this.#unwritten.set(key, left);
      else this.#unwritten.delete(key);
    }
  };
}
