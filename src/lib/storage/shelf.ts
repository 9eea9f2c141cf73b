import type { Database, ShelfName } from './database';

/**
 * One object store, by text keys. What it gives back is unchecked.
 * A change that cannot be written is kept in memory, where reads find it, and is written once any shelf's write succeeds.
 */
export class Shelf {
  readonly #database: Database;
  readonly #name: ShelfName;
  /** An undefined value is a removal. */
  readonly #unwritten = new Map<string, { value: unknown }>();

  constructor(database: Database, name: ShelfName) {
    this.#database = database;
    this.#name = name;
  }

  /** The values that only this page holds so far. */
  get unwritten(): unknown[] {
    return [...this.#unwritten.values()].flatMap(({ value }) => value ?? []);
  }

  async get(key: string): Promise<unknown> {
    const change = this.#unwritten.get(key);
    return change ? change.value : this.#database.use((database) => database.get(this.#name, key));
  }

  /** Every key that starts with the prefix, with its value. */
  async list(prefix = ''): Promise<Map<string, unknown>> {
    const stored = await this.#database.use(async (database) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const { store } = database.transaction(this.#name);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    });
    const entries = new Map(stored);
    for (const [key, { value }] of this.#unwritten) {
      if (value === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, value);
    }
    return entries;
  }

  /** Settles once the value is stored, and rejects if that failed. Where there is no database, memory has to do. */
  async put(key: string, value: unknown): Promise<void> {
    this.#unwritten.set(key, { value: structuredClone(value) });
    await this.#write();
    await this.#database.retryWrites();
  }

  async #write(): Promise<void> {
    if (this.#unwritten.size === 0) return;
    await this.#database
      .use(async (database) => {
        const changes = [...this.#unwritten];
        // By default Chromium reports a commit before the disk has it, and a dead battery would take back a vote.
        const transaction = database.transaction(this.#name, 'readwrite', { durability: 'strict' });
        const { store, done } = transaction;
        const write = async (at: string, item: unknown): Promise<unknown> =>
          item === undefined ? store.delete(at) : store.put(item, at);
        const written = changes.map(([at, change]) => write(at, change.value));
        // A move waits for this. Left alone, the commit waits in turn for a page that is busy drawing.
        transaction.commit();
        await Promise.all([done, ...written]);
        for (const [at, change] of changes) if (this.#unwritten.get(at) === change) this.#unwritten.delete(at);
      })
      .catch((error: unknown) => {
        this.#database.failedWrites.set(this.#name, () => this.#write());
        throw error;
      });
  }

  remove(key: string): Promise<void> {
    return this.put(key, undefined);
  }
}
