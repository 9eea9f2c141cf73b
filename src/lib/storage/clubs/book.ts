import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { keySchema } from '$lib/club/keys';
import { FRONT_PAGE, MOST_LINES, keptSchema, type Kept } from '$lib/club/lines';
import { Page } from '$lib/club/page';
import { covers, seasonsOf, type Span } from '$lib/club/seasons';
import { addSums, sheetSumsSchema, sumOf, sumSheet, sumsSchema, type SheetSums, type Sums } from '$lib/club/sheet';
import { Cancelled } from '../database';
import type { Writing } from '../ledger';
import { startingWith } from '../shelf';

export type Reading = IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>;

export const CLUB_STORES = ['clubs', 'clubSums'];

const cardSchema = v.object({
  /** Null on a phone that got the club from a backup, which holds no keys. */
  key: v.fallback(v.nullable(keySchema), null),
  /** Made from History, and so far neither changed nor shared. */
  isGuessed: v.fallback(v.boolean(), false),
  /** History's evenings that are in the ledger, with how many hands each had, and a digest. */
  collected: v.fallback(v.record(v.string(), v.tuple([v.number(), v.string()])), () => ({})),
});

/** What one phone knows of a club, beside its ledger. */
export type Card = v.InferOutput<typeof cardSchema>;

export const readCard = (stored: unknown): Card => v.parse(cardSchema, { ...(stored as object) });

/** Each page's digest and its number of lines, for the pages whose ids begin alike. */
const bucketSchema = v.record(v.string(), v.tuple([v.string(), v.number()]));
type Bucket = v.InferOutput<typeof bucketSchema>;

/** Something that is worked out from the pages is damaged or missing, and all of it must be made again. */
export class Unsound extends Cancelled {}
/** The ledger would have more than `MOST_LINES`. */
export class LedgerFull extends Cancelled {}

function sound<Value>(schema: v.GenericSchema<unknown, Value>, stored: unknown): Value {
  if (!v.is(schema, stored)) throw new Unsound();
  return stored as Value;
}

export const bucketOf = (page: string): string => page.slice(0, 2);
const spanName = ({ from, to }: Span): string => `${from}_${to}`;
export const cardsOf = (profileId: string): string => `${profileId}/card/`;
/** The codes of the rooms whose club this profile has left, which must not become a club again. */
export const leftRoomsOf = (profileId: string): string => `${profileId}/left`;

/** The stored lines that are whole. */
export function readPage(id: string, stored: unknown): Page {
  return new Page(id, Array.isArray(stored) ? stored.filter((kept): kept is Kept => v.is(keptSchema, kept)) : []);
}

export async function readAll(transaction: Reading, name: string, prefix: string): Promise<[string, unknown][]> {
  const [store, range] = [transaction.objectStore(name), startingWith(prefix)];
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [String(key).slice(prefix.length), values[index]]);
}

/** One profile's copy of one club, within a transaction. Its sums are kept in step with its pages. */
export class Book {
  readonly #card: string;
  readonly #pages: string;
  readonly #sums: string;

  constructor(
    private readonly transaction: Reading,
    profileId: string,
    clubId: string,
  ) {
    this.#card = cardsOf(profileId) + clubId;
    this.#pages = `${profileId}/page/${clubId}/`;
    this.#sums = `${profileId}/${clubId}/`;
  }

  async card(): Promise<Card | null> {
    const stored: unknown = await this.transaction.objectStore('clubs').get(this.#card);
    return stored === undefined ? null : readCard(stored);
  }

  async page(id: string): Promise<Page> {
    return readPage(id, await this.transaction.objectStore('clubs').get(this.#pages + id));
  }

  async pages(): Promise<Page[]> {
    return (await readAll(this.transaction, 'clubs', this.#pages)).map(([id, stored]) => readPage(id, stored));
  }

  /** The earliest day first. */
  async sheets({ from, to }: Span): Promise<SheetSums[]> {
    if (to !== null && to < from) return [];
    const range = IDBKeyRange.bound(`${this.#sums}sheet/${from}`, `${this.#sums}sheet/${to ?? ''}\uffff`);
    return sound(v.array(sheetSumsSchema), await this.transaction.objectStore('clubSums').getAll(range));
  }

  /** For a season or all time. It takes no longer for there being more hands. */
  async total(span: Span): Promise<Sums> {
    return sound(sumsSchema, await this.#derived(`total/${spanName(span)}`));
  }

  async bucket(name: string): Promise<Bucket> {
    return sound(bucketSchema, (await this.#derived(`bucket/${name}`)) ?? {});
  }

  async buckets(): Promise<[name: string, Bucket][]> {
    const stored = await readAll(this.transaction, 'clubSums', `${this.#sums}bucket/`);
    return stored.map(([name, bucket]) => [name, sound(bucketSchema, bucket)]);
  }

  /** Makes the club if it is new here. */
  async amend(changes: Partial<Card>): Promise<void> {
    const card = await this.card();
    await this.#store('clubs').put({ ...(card ?? readCard({})), ...changes }, this.#card);
    if (!card) await this.rebuild();
  }

  /** Gives the lines that were new. */
  async add(lines: readonly Kept[]): Promise<Kept[]> {
    const byPage = new Map<string, Map<string, Kept>>();
    for (const kept of lines) byPage.set(kept.line.page, (byPage.get(kept.line.page) ?? new Map()).set(kept.id, kept));
    const turns = await Promise.all(
      [...byPage].map(async ([id, incoming]) => {
        const stored: unknown = await this.transaction.objectStore('clubs').get(this.#pages + id);
        const before = readPage(id, stored);
        for (const kept of before.lines) incoming.delete(kept.id);
        // A damaged line stays as it was found.
        const damaged = [stored ?? []].flat().filter((kept) => !before.lines.includes(kept as Kept));
        return { before, after: before.with([...incoming.values()]), fresh: [...incoming.values()], damaged };
      }),
    );
    const changed = turns.filter(({ fresh }) => fresh.length > 0);
    if (changed.length === 0) return [];
    await Promise.all(
      changed.map(({ after, damaged }) =>
        this.#store('clubs').put([...after.lines, ...damaged], this.#pages + after.id),
      ),
    );
    if (changed.some(({ damaged }) => damaged.length > 0)) await this.rebuild();
    else await this.#settle(changed).catch((error: unknown) => this.#mend(error));
    return changed.flatMap(({ fresh }) => fresh);
  }

  async rebuild(): Promise<void> {
    await this.#store('clubSums').delete(startingWith(this.#sums));
    await this.#put('size', 0);
    await this.#settle((await this.pages()).map((after) => ({ before: new Page(after.id), after })));
  }

  async erase(): Promise<void> {
    await this.#store('clubs').delete(this.#card);
    await this.#store('clubs').delete(startingWith(this.#pages));
    await this.#store('clubSums').delete(startingWith(this.#sums));
  }

  async #mend(error: unknown): Promise<void> {
    if (!(error instanceof Unsound)) throw error;
    await this.rebuild();
  }

  async #settle(turns: readonly { before: Page; after: Page }[]): Promise<void> {
    const added = turns.reduce((sum, { before, after }) => sum + after.lines.length - before.lines.length, 0);
    const size = sound(v.number(), await this.#derived('size')) + added;
    if (size > MOST_LINES) throw new LedgerFull();
    await this.#put('size', size);

    const names = [...new Set(turns.map(({ after }) => bucketOf(after.id)))];
    const buckets = new Map(await Promise.all(names.map(async (name) => [name, await this.bucket(name)] as const)));
    for (const { before, after } of turns) {
      const bucket = buckets.get(bucketOf(after.id)) ?? {};
      if ((bucket[after.id]?.[1] ?? 0) !== before.lines.length) throw new Unsound();
      if (after.lines.length > 0) bucket[after.id] = [after.digest, after.lines.length];
    }
    await Promise.all([...buckets].map(([name, bucket]) => this.#put(`bucket/${name}`, bucket)));

    const gone = turns.flatMap(({ before }) => sumSheet(before) ?? []);
    const come = turns.flatMap(({ after }) => sumSheet(after) ?? []);
    const nameOf = ({ day, page }: SheetSums): string => `sheet/${day}/${page}`;
    await Promise.all(gone.map((sheet) => this.#store('clubSums').delete(this.#sums + nameOf(sheet))));
    await Promise.all(come.map((sheet) => this.#put(nameOf(sheet), sheet)));
    await this.#settleTotals(gone, come);
  }

  async #settleTotals(gone: readonly SheetSums[], come: readonly SheetSums[]): Promise<void> {
    const spans = new Map(seasonsOf(await this.page(FRONT_PAGE)).map((span) => [`total/${spanName(span)}`, span]));
    const keys = await this.#store('clubSums').getAllKeys(startingWith(`${this.#sums}total/`));
    const kept = keys.map((key) => String(key).slice(this.#sums.length));
    for (const name of kept) if (!spans.has(name)) await this.#store('clubSums').delete(this.#sums + name);
    for (const [name, span] of spans) {
      const [less, more] = [gone, come].map((sheets) => sheets.filter(({ day }) => covers(span, day)));
      if (!kept.includes(name)) await this.#put(name, sumOf(await this.sheets(span)));
      else if (less.length + more.length > 0) {
        await this.#put(name, addSums(addSums(await this.total(span), sumOf(less), -1), sumOf(more)));
      }
    }
  }

  #store(name: string): ReturnType<Writing['objectStore']> {
    return (this.transaction as Writing).objectStore(name);
  }

  #derived(name: string): Promise<unknown> {
    return this.transaction.objectStore('clubSums').get(this.#sums + name);
  }

  #put(name: string, value: unknown): Promise<unknown> {
    return this.#store('clubSums').put(value, this.#sums + name);
  }
}

/** A ledger may be the only copy, so the disk must have it. */
export const writingClubs = (database: IDBPDatabase): Writing =>
  database.transaction(CLUB_STORES, 'readwrite', { durability: 'strict' });
