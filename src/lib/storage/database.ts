import { openDB, type IDBPDatabase } from 'idb';

export const DATABASE_NAME = 'pocket-table';

/** `refused`: the browser gives no database. `blocked`: an older tab holds it. `newer`: a later release wrote it. */
export type StoreTrouble = 'refused' | 'blocked' | 'newer' | 'full' | 'failed';
export type ShelfName = 'values' | 'profiles' | 'matches' | 'hands' | 'decks';

/** One step for each schema version. A released step never changes: add another. */
const MIGRATIONS: ((database: IDBPDatabase) => void)[] = [
  (database) => {
    database.createObjectStore('values');
    database.createObjectStore('profiles');
    database.createObjectStore('matches');
    database.createObjectStore('decks');
    database.createObjectStore('hands').createIndex('byTime', ['profileId', 'finishedAt']);
  },
];

function errorName(error: unknown): string {
  return typeof error === 'object' && error !== null && 'name' in error ? String(error.name) : '';
}

/** The connection to IndexedDB, opened on first use and again whenever it is lost. */
export class Database {
  #connection: Promise<IDBPDatabase | null> | null = null;
  #hasOpened = false;
  readonly #report: (trouble: StoreTrouble | null) => void;

  /** `report` hears of each failure, and null when a blocked upgrade goes through. */
  constructor(report: (trouble: StoreTrouble | null) => void) {
    this.#report = report;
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

  async #open(): Promise<IDBPDatabase | null> {
    let wasBlocked = false;
    try {
      const database = await openDB(DATABASE_NAME, MIGRATIONS.length, {
        upgrade: (opened, oldVersion) => MIGRATIONS.slice(oldVersion).forEach((migrate) => migrate(opened)),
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
