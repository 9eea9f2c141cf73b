import * as v from 'valibot';
import type { PlayedHand } from './played-hand';
import { recordSchema } from './record';

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const ordinal = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
export const amountSchema = v.pipe(v.number(), v.finite());
/** The last moment of the year 9999, less a day for time zones. */
const LATEST_TIME = 253_402_214_399_999;

export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));
export const resultSchema = v.picklist(['won', 'lost', 'drawn', 'out']);

export const playerSchema = v.object({ id: text(128), name: text(64), avatar: text(64), bot: v.nullable(text(32)) });

const head = {
  profileId: v.string(),
  matchId: text(160),
  number: ordinal,
  matchLength: v.nullable(ordinal),
  endsMatch: v.boolean(),
  finishedAt: timeSchema,
  players: v.array(playerSchema),
  scores: v.array(amountSchema),
  aids: v.array(v.picklist(['undo', 'hint', 'autoplay'])),
  room: v.optional(v.pipe(v.string(), v.regex(/^\d{1,16}$/))),
  takenUp: v.optional(v.boolean()),
};

/** A played hand in one profile's history. */
export type KeptHand = PlayedHand & { profileId: string };

export const keptHandSchema: v.GenericSchema<KeptHand> = v.object({
  ...head,
  ownSeats: v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
  record: recordSchema,
});

const countSchema = v.object({ games: amountSchema, won: amountSchema, lost: amountSchema, score: amountSchema });
export const tallySchema = v.record(v.string(), countSchema);

export type Count = v.InferOutput<typeof countSchema>;
/** Counts by row, such as `role/friend` or `day/2026-03-01`. */
export type Tally = Record<string, Count>;

export const entrySchema = v.object({
  ...head,
  game: v.string(),
  /** Null under house rules. */
  preset: v.nullable(v.string()),
  /** The options, under house rules only. */
  rules: v.optional(v.unknown()),
  /** Null if the profile did not play in it. */
  seat: v.nullable(v.number()),
  results: v.array(resultSchema),
  /** The game's own, such as the contract. */
  facts: v.record(v.string(), v.unknown()),
  /** The lists of its profile that it stands in. */
  lists: v.array(v.string()),
  /** What it adds to each of these rows, by tally. Kept, so that deleting it takes away just the same. */
  count: countSchema,
  rows: v.record(v.string(), v.array(v.string())),
  /** The room and the day, for a hand among friends. */
  evening: v.nullable(v.string()),
});

/** All that History and the statistics need of a hand, so that they never read its record. */
export type Entry = v.InferOutput<typeof entrySchema>;
export type Result = Entry['results'][number];

export const eveningSchema = v.object({
  room: v.string(),
  day: v.string(),
  /** The profiles that hold any of its hands. */
  holders: v.array(v.string()),
  /** Hands played, by game. */
  hands: v.record(v.string(), amountSchema),
  people: v.array(v.object({ player: playerSchema, byGame: tallySchema })),
});

/** One room's play on one day, over every profile on the device. */
export type Evening = v.InferOutput<typeof eveningSchema>;

/** What the store needs from the analysis in order to file hands. */
export interface Analyst {
  /** Null for a hand whose record does not play out to its scores. */
  entryOf(hand: KeptHand): Promise<Entry | null>;
  eveningOf(entries: readonly Entry[]): Evening;
}

export const NO_COUNT: Readonly<Count> = { games: 0, won: 0, lost: 0, score: 0 };

export function countOf(result: Result, score: number): Count {
  return { games: 1, won: Number(result === 'won'), lost: Number(result === 'lost'), score };
}

export function addCounts(one: Count, other: Count, times = 1): Count {
  return {
    games: one.games + other.games * times,
    won: one.won + other.won * times,
    lost: one.lost + other.lost * times,
    score: one.score + other.score * times,
  };
}

export function addToRow(tally: Tally, row: string, count: Count, times = 1): void {
  tally[row] = addCounts(tally[row] ?? NO_COUNT, count, times);
}
