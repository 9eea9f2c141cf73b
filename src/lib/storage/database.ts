import { openDB, type IDBPDatabase } from 'idb';
import { MIGRATIONS, type Migration } from './migrations';

export const DATABASE_NAME = 'pocket-table';
export const RETRY_MS = 3000;
export const BLOCKED_AFTER_MS = 2000;

/** Their keys begin with the id of the profile that they belong to, as those of `hands` do. */
export const OWNED_SHELVES = ['matches', 'decks', 'rules', 'rooms', 'keys', 'logs', 'practice'] as const;

/** `refused`: the browser gives no database. `blocked`: an older tab holds it. `newer`: a later release wrote it. */
export type StoreTrouble = 'refused' | 'blocked' | 'newer' | 'full' | 'failed';
export type ShelfName = 'values' | 'profiles' | 'hands' | 'clubs' | (typeof OWNED_SHELVES)[number];
export type Write = (database: IDBPDatabase) => Promise<void>;

/** Thrown to give up some work. The store is not at fault, so nothing is reported or tried again. */
export class Cancelled extends Error {}

export function errorName(error: unknown): string {
  return typeof error === 'object' && error !== null && 'name' in error ? String(error.name) : '';
}

/** The connection to IndexedDB, opened on first use and again whenever it is lost. */
export class Database {
  onWritten: (shelf: ShelfName) => void = () => {};
  /** Runs when a store that was refused, full or failing has taken all that waited for it. */
  onRecovered: () => void = () => {};
  readonly #failedWrites = new Map<ShelfName, Write>();
  #connection: Promise<IDBPDatabase | null> | null = null;
  #hasOpened = false;
  #isMissing = false;
  #trouble: StoreTrouble | null = null;
  #willRetry = false;
  readonly #migrations: Migration[];
  readonly #onTrouble: (trouble: StoreTrouble | null) => void;

  /** `onTrouble` hears of each new kind of failure, and null when it is over. */
  constructor(onTrouble: (trouble: StoreTrouble | null) => void, migrations = MIGRATIONS) {
    this.#onTrouble = onTrouble;
    this.#migrations = migrations;
  }

  /** Whether the browser has so far given no database at all. */
  get isMissing(): boolean {
    return this.#isMissing;
  }

  /** Runs the work, twice if need be: Safari drops connections. Gives undefined where there is no database at all. */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    const attempt = async (): Promise<Result | undefined> => {
      const database = await (this.#connection ??= this.#hasOpened ? this.#open() : this.#openFirst());
      return database ? work(database) : undefined;
    };
    try {
      return await attempt().catch((error: unknown) => {
        if (error instanceof Cancelled || errorName(error) === 'QuotaExceededError') throw error;
        this.#close();
        return attempt();
      });
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      const name = errorName(error);
      this.#report(name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'failed');
      throw error;
    }
  }

  /** Writes all that waits on a shelf, and keeps trying if it cannot. False where there is no database at all. */
  async write(shelf: ShelfName, work: Write): Promise<boolean> {
    let isStored = false;
    try {
      isStored = (await this.use((database) => work(database).then(() => true))) ?? false;
    } finally {
      if (!isStored) {
        this.#failedWrites.set(shelf, work);
        this.#retryLater();
      }
    }
    if (!isStored) return false;
    this.#failedWrites.delete(shelf);
    if (this.#failedWrites.size === 0) this.#report(null);
    this.onWritten(shelf);
    return true;
  }

  async retryWrites(): Promise<void> {
    await Promise.allSettled([...this.#failedWrites].map(([shelf, work]) => this.write(shelf, work)));
  }

  #retryLater(): void {
    if (this.#willRetry || this.#trouble === 'newer') return;
    this.#willRetry = true;
    setTimeout(async () => {
      this.#willRetry = false;
      if (this.#isMissing) await (this.#connection = this.#openFirst());
      await this.retryWrites();
      if (this.#trouble === null) this.onRecovered();
    }, RETRY_MS);
  }

  #report(trouble: StoreTrouble | null): void {
    if (trouble !== this.#trouble) this.#onTrouble((this.#trouble = trouble));
  }

  /** Only this may give null. Once there has been a database, a write that goes nowhere must not pass for a stored one. */
  async #openFirst(): Promise<IDBPDatabase | null> {
    try {
      const database = await this.#open().catch(() => this.#open());
      this.#hasOpened = true;
      this.#isMissing = false;
      this.#report(null);
      return database;
    } catch (error) {
      this.#isMissing = true;
      this.#report(errorName(error) === 'VersionError' ? 'newer' : 'refused');
      this.#retryLater();
      return null;
    }
  }

  async #open(): Promise<IDBPDatabase> {
    // A request that queues behind a blocked one, as after a reload, gets no event at all.
    const silence = setTimeout(() => this.#report('blocked'), BLOCKED_AFTER_MS);
    try {
      return await openDB(DATABASE_NAME, this.#migrations.length, {
        upgrade: async (opened, oldVersion, _, transaction) => {
          clearTimeout(silence);
          // The open request fails with it, and names the cause.
          transaction.done.catch(() => {});
          try {
            for (const migrate of this.#migrations.slice(oldVersion)) await migrate(opened, transaction);
          } catch {
            if (!transaction.error) transaction.abort();
          }
        },
        blocked: () => this.#report('blocked'),
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
    } finally {
      clearTimeout(silence);
      if (this.#trouble === 'blocked') this.#report(null);
    }
  }

  #close(): void {
    this.#connection?.then((database) => database?.close()).catch(() => {});
    this.#connection = null;
  }
}
