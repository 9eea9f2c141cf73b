import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { digest } from '$lib/net/identity';
import { amountSchema, playerSchema, resultSchema, timeSchema } from '$lib/records/entry';
import { playOut, scorePlayed, type HandOutcome } from '$lib/records/outcome';
import { lineSchema } from '$lib/room/text';

/** The page of the club itself. Every other page is a sheet: one pad, one match, or one file of old totals. */
export const FRONT_PAGE = 'club';
export const MOST_LINES = 200_000;
/** As JSON. It leaves room in one message between phones. */
export const MOST_LINE_LENGTH = 60_000;
export const MOST_TOTALS = 500;
export const MOST_SCORE = 1_000_000_000;
export const MOST_HANDS = 1_000_000;
export const MOST_CLUB_NAME_LENGTH = 30;
export const MOST_AT_TABLE = 12;

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const list = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));
export const shortIdSchema = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
export const daySchema = v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/));
/** A profile's id, or one made for somebody entered by name. One person may have several. */
const handle = text(128);
const personName = lineSchema(64);
const title = lineSchema(MOST_CLUB_NAME_LENGTH);
const rules = { game: text(32), options: v.record(v.string(), v.unknown()), name: v.optional(title) };

const FRONT_VALUES = {
  name: title,
  rules: v.object(rules),
  /** The hands needed to rank over all time. */
  least: wholeNumber(0, MOST_HANDS),
  /** The subject is the code of a room whose hands count. */
  room: v.literal(true),
  /** With no value, the person has left the roster. Their hands stay. */
  person: v.object({ name: personName, avatar: text(64) }),
  /** The subject is the same person as this one. */
  link: handle,
  season: v.object({ name: title, from: daySchema, to: v.nullable(daySchema), least: wholeNumber(0, MOST_HANDS) }),
};

const SHEET_VALUES = {
  day: v.object({ day: daySchema, at: timeSchema }),
  /** Who sits at a pad, clockwise. `dealer` deals the first hand whose order is past `since`. */
  table: v.object({ ...rules, size: text(32), people: list(handle, MOST_AT_TABLE), dealer: handle, since: timeSchema }),
  hand: v.object({
    order: timeSchema,
    /** Null for a bot. */
    seats: list(v.nullable(handle), MOST_AT_TABLE),
    record: v.looseObject({ game: text(32) }),
    dealer: v.optional(handle),
    /** For a hand from a room: what a player who missed its end needs to keep it. */
    match: v.optional(
      v.object({
        id: text(160),
        room: v.pipe(v.string(), v.regex(/^\d{1,16}$/)),
        length: v.nullable(wholeNumber(1, MOST_HANDS)),
        ends: v.boolean(),
        players: list(playerSchema, MOST_AT_TABLE),
      }),
    ),
  }),
  /** On this sheet, the subject's hands are this person's. */
  recast: handle,
  totals: v.object({
    game: text(32),
    scale: v.pipe(text(100), v.regex(/^[\w.]+$/)),
    rows: list(v.tuple([handle, wholeNumber(-MOST_SCORE, MOST_SCORE), wholeNumber(0, MOST_HANDS)]), MOST_TOTALS),
  }),
};

const VALUES = { ...FRONT_VALUES, ...SHEET_VALUES };
export type Kind = keyof typeof VALUES;
export type Value<Of extends Kind> = v.InferOutput<(typeof VALUES)[Of]>;

/** Gives one thing in the ledger a value, or takes it away. */
export type Change<Of extends Kind = Kind> = {
  [Each in Of]: { page: string; kind: Each; subject: string; value: Value<Each> | null };
}[Of];

export interface Author {
  id: string;
  name: string;
}

/** A line is never altered or erased. Of those about one thing, the one with the highest rank stands. */
export type Line<Of extends Kind = Kind> = Change<Of> & {
  /** One more than any that its author had seen, so that a wrong clock decides nothing. 0 for what the app noted. */
  rank: number;
  at: number;
  by: Author | null;
  undoes?: true;
};

/** A line that has been checked. A hand's comes with its outcome. */
export interface Kept<Of extends Kind = Kind> {
  id: string;
  line: Line<Of>;
  outcome?: HandOutcome;
}

const ledgerLineSchema = v.variant(
  'kind',
  Object.entries(VALUES).map(([kind, value]) =>
    v.object({
      page: kind in FRONT_VALUES ? v.literal(FRONT_PAGE) : shortIdSchema,
      kind: v.literal(kind),
      subject: text(128),
      value: v.nullable(value),
      rank: wholeNumber(0, Number.MAX_SAFE_INTEGER),
      at: timeSchema,
      by: v.nullable(v.object({ id: handle, name: personName })),
      undoes: v.optional(v.literal(true)),
    }),
  ),
) as v.GenericSchema<unknown> as v.GenericSchema<unknown, Line>;

export const keptSchema: v.GenericSchema<unknown, Kept> = v.object({
  id: shortIdSchema,
  line: ledgerLineSchema,
  outcome: v.optional(
    v.object({
      game: v.string(),
      scale: v.string(),
      scores: v.array(amountSchema),
      results: v.array(resultSchema),
      facts: v.record(v.string(), v.unknown()),
      roles: v.array(v.nullable(v.string())),
      partners: v.array(v.number()),
    }),
  ),
});

export const shortDigest = (...parts: string[]): string => digest(...parts).slice(0, 16);

/** A line's id follows from what it says, so two phones that note the same thing note it once. */
export function keep(line: Line, outcome?: HandOutcome): Kept {
  const clean = v.parse(ledgerLineSchema, line);
  return { id: shortDigest(JSON.stringify(clean)), line: clean, ...(outcome && { outcome }) };
}

/** What the app notes by itself. Anything that a member writes outranks it. */
export function noted(change: Change, at = 0): Line {
  return { ...change, rank: 0, at, by: null };
}

/** Null for a hand that is impossible, or whose seats do not fit it. */
export async function outcomeOf({ record, seats, match }: Value<'hand'>): Promise<HandOutcome | null> {
  const scored = match ? null : await scorePlayed(record);
  const outcome = scored ? (scored.ok ? scored.value : null) : await playOut(record);
  const people = seats.filter((seat) => seat !== null);
  const fits = [seats, match?.players ?? seats].every(({ length }) => length === outcome?.scores.length);
  return fits && new Set(people).size === people.length ? outcome : null;
}

/** Null for anything that is not a whole, possible line. No score is taken on trust: each is worked out here. */
export async function checkLine(input: unknown): Promise<Kept | null> {
  const parsed = v.safeParse(ledgerLineSchema, input, { abortEarly: true });
  if (!parsed.success || JSON.stringify(parsed.output).length > MOST_LINE_LENGTH) return null;
  const line = parsed.output;
  if (line.kind !== 'hand' || line.value === null) return keep(line);
  const outcome = await outcomeOf(line.value);
  return outcome && keep(line, outcome);
}
