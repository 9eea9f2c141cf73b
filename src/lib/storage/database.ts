import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

export const DATABASE_NAME = 'pocket-table';

/** `refused`: the browser gives no database. `blocked`: an older tab holds it. `newer`: a later release wrote it. */
export type StoreTrouble = 'refused' | 'blocked' | 'newer' | 'full' | 'failed';
export type ShelfName = 'values' | 'profiles' | 'matches' | 'hands' | 'decks' | 'rules';

type Migration = (database: IDBPDatabase, transaction: IDBPTransaction<unknown, string[], 'versionchange'>) => void;

/** One step for each schema version. A released step never changes: add another. */
export const MIGRATIONS: Migration[] = [
  (database) => {
    for (const name of ['values', 'profiles', 'matches', 'decks', 'damaged', 'totals', 'evenings'])
      database.createObjectStore(name);
    database.createObjectStore('hands').createIndex('unfiled', 'unfiled');
    const entries = database.createObjectStore('entries');
    entries.createIndex('places', 'places', { multiEntry: true });
    entries.createIndex('evening', 'evening');
  },
  (database) => void database.createObjectStore('rules'),
];

export function errorName(error: unknown): string {
  return typeof error === 'object' && error !== null && 'name' in error ? String(error.name) : '';
}

/** The connection to IndexedDB, opened on first use and again whenever it is lost. */
export class Database {
  /** How to try again, for each shelf whose last write failed. */
  readonly failedWrites = new Map<ShelfName, () => Promise<void>>();
  #connection: Promise<IDBPDatabase | null> | null = null;
  #hasOpened = false;
  readonly #migrations: Migration[];
  readonly #report: (trouble: StoreTrouble | null) => void;

  /** `report` hears of each failure, and null when a blocked upgrade goes through. */
  constructor(report: (trouble: StoreTrouble | null) => void, migrations = MIGRATIONS) {
    this.#report = report;
    this.#migrations = migrations;
  }

  /** Runs the work, twice if need be: Safari drops connections. Gives undefined where there is no database at all. */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    const attempt = async (): Promise<Result | undefined> => {
      const database = await (this.#connection ??= this.#open());
      return database ? work(database) : undefined;
    };
    try {
      return await attempt().catch((error: unknown) => {
        if (errorName(error) === 'QuotaExceededError') throw error;
        this.#close();
        return attempt();
      });
    } catch (error) {
      const name = errorName(error);
      this.#report(name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'failed');
      throw error;
    }
  }

  async retryWrites(): Promise<void> {
    const writes = [...this.failedWrites.values()];
    this.failedWrites.clear();
    await Promise.allSettled(writes.map((write) => write()));
  }

  async #open(): Promise<IDBPDatabase | null> {
    let wasBlocked = false;
    try {
      const database = await openDB(DATABASE_NAME, this.#migrations.length, {
        upgrade: (opened, oldVersion, _, transaction) =>
          this.#migrations.slice(oldVersion).forEach((migrate) => migrate(opened, transaction)),
        blocked: () => {
          wasBlocked = true;
          this.#report('blocked');
        },
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      this.#hasOpened = true;
      if (wasBlocked) this.#report(null);
      return database;
    } catch (error) {
      // Once there has been a database, a write that goes nowhere must not pass for a stored one.
      if (this.#hasOpened) throw error;
      this.#report(errorName(error) === 'VersionError' ? 'newer' : 'refused');
      return null;
    }
  }

  #close(): void {
    this.#connection?.then((database) => database?.close()).catch(() => {});
    this.#connection = null;
  }
}
