import * as v from 'valibot';
import type { Replica } from '$lib/club/exchange';
import { FRONT_PAGE, keep, outcomeOf, shortDigest, type Author, type Change, type Kept } from '$lib/club/lines';
import type { Page } from '$lib/club/page';
import { Cancelled, type Database } from '../database';
import { atomically, type Writing } from '../ledger';
import { Book, CLUB_STORES, Unsound, bucketOf, cardsOf, leftRoomsOf, readAll, readCard, writingClubs } from './book';
import type { Card } from './book';

export interface StoredClub {
  id: string;
  card: Card;
  front: Page;
}

/** Nothing was stored: there is no database, the club is gone, or a hand is impossible. */
export class NotStored extends Cancelled {}

export const roomListSchema = v.fallback(v.array(v.string()), () => []);

/** One profile's clubs. */
export class Clubs {
  constructor(
    private readonly database: Database,
    readonly profileId: string,
  ) {}

  async list(): Promise<StoredClub[]> {
    const clubs = await this.database.use(async (database) => {
      const transaction = database.transaction(CLUB_STORES);
      const cards = await readAll(transaction, 'clubs', cardsOf(this.profileId));
      return Promise.all(
        cards.map(async ([id, card]) => ({
          id,
          card: readCard(card),
          front: await new Book(transaction, this.profileId, id).page(FRONT_PAGE),
        })),
      );
    });
    return clubs ?? [];
  }

  /** Null if there is no such club. Damaged sums are made again first. */
  async read<Result>(id: string, read: (book: Book, card: Card) => Promise<Result>): Promise<Result | null> {
    const attempt = async (): Promise<Result | null> => {
      const result = await this.database.use(async (database) => {
        const book = new Book(database.transaction(CLUB_STORES), this.profileId, id);
        const card = await book.card();
        return card && read(book, card);
      });
      return result ?? null;
    };
    return attempt().catch(async (error: unknown) => {
      if (!(error instanceof Unsound)) throw error;
      await this.#write((transaction) => new Book(transaction, this.profileId, id).rebuild());
      return attempt();
    });
  }

  /** Adds checked lines, and gives those that were new. With `card`, it makes the club if that is new here. */
  merge(id: string, lines: readonly Kept[], card?: Partial<Card>): Promise<Kept[]> {
    return this.#write(async (transaction) => {
      const book = new Book(transaction, this.profileId, id);
      if (card) await book.amend(card);
      else if (!(await book.card())) throw new NotStored();
      return book.add(lines);
    });
  }

  /** Writes a member's changes, each over whatever stands. Gives their lines. */
  async change(
    id: string,
    changes: readonly Change[],
    mark: { by: Author; at: number; undoes?: true },
  ): Promise<Kept[]> {
    const outcomes = await Promise.all(
      changes.map(({ kind, value }) => (kind === 'hand' && value ? outcomeOf(value) : undefined)),
    );
    return this.#write(async (transaction) => {
      const book = new Book(transaction, this.profileId, id);
      if (outcomes.includes(null) || !(await book.card())) throw new NotStored();
      const ids = [...new Set(changes.map(({ page }) => page))];
      const pages = await Promise.all(ids.map((page) => book.page(page)));
      const lines = changes.flatMap((change, index) => {
        const last = pages[ids.indexOf(change.page)].past(change.kind, change.subject).at(-1)?.line;
        const kept = keep({ ...change, rank: (last?.rank ?? 0) + 1, ...mark }, outcomes[index] ?? undefined);
        return JSON.stringify(kept.line.value) === JSON.stringify(last?.value ?? null) ? [] : kept;
      });
      if (lines.length > 0) await book.amend({ isGuessed: false });
      return book.add(lines);
    });
  }

  /** Removes this profile's copy. The hands of `rooms` will not make a club again. */
  remove(id: string, rooms: readonly string[] = []): Promise<void> {
    return this.#write(async (transaction) => {
      await new Book(transaction, this.profileId, id).erase();
      if (rooms.length === 0) return;
      const [store, key] = [transaction.objectStore('clubs'), leftRoomsOf(this.profileId)];
      await store.put([...new Set([...v.parse(roomListSchema, await store.get(key)), ...rooms])], key);
    });
  }

  async leftRooms(): Promise<string[]> {
    return v.parse(
      roomListSchema,
      await this.database.use((opened) => opened.get('clubs', leftRoomsOf(this.profileId))),
    );
  }

  /** `onMerged` is given the lines that were new. */
  replica(id: string, onMerged: (lines: Kept[]) => Promise<unknown>): Replica {
    return {
      below: async (paths) => (await this.read(id, (book) => below(book, paths))) ?? [],
      merge: async (lines) => onMerged(await this.merge(id, lines)),
    };
  }

  async #write<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
    const written = await this.database.use(async (database) => {
      const transaction = writingClubs(database);
      return { result: await atomically(transaction, () => work(transaction)) };
    });
    if (!written) throw new NotStored();
    this.database.onWritten('clubs');
    return written.result;
  }
}

async function below(book: Book, paths: readonly string[]): Promise<[string, unknown][]> {
  const pages = new Map<string, Promise<Page>>();
  const digestsIn = (bucket: Record<string, [string, number]>): [string, string][] =>
    Object.keys(bucket)
      .sort()
      .map((page) => [`${bucketOf(page)}/${page}`, bucket[page][0]]);
  const under = async (path: string): Promise<[string, unknown][]> => {
    if (path === '') {
      return (await book.buckets()).map(([name, bucket]) => [name, shortDigest(...digestsIn(bucket).flat())]);
    }
    const [bucket, pageId, lineId] = path.split('/');
    if (pageId === undefined) return digestsIn(await book.bucket(bucket));
    const page = pages.get(pageId) ?? book.page(pageId);
    pages.set(pageId, page);
    const { lines } = await page;
    if (lineId === undefined) return lines.map(({ id }) => [`${path}/${id}`, '']);
    return lines.filter(({ id }) => id === lineId).map(({ line }) => [path, line]);
  };
  return (await Promise.all(paths.map(under))).flat();
}
