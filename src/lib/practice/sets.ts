import * as v from 'valibot';
import { digest } from '$lib/core/digest';
import { dealsOfDay } from '$lib/games/registry';
import type { SetDeal } from '$lib/games/set-deal';
import { amountSchema, timeSchema } from '$lib/records/entry';
import type { OwnShelf } from '$lib/storage/shelf';
import { isDay } from './calendar';
import { recordSchema } from '$lib/records/record';

// A set is a day's deals or a challenge's. docs/developers/formats.md lists its keys on the `practice` shelf.

const DAILY = 'daily-';
export const DEALS_A_DAY = 5;

const lineSchema = v.object({ moves: v.array(v.string()), score: amountSchema, helped: v.boolean() });
/** `day` is the one on which it was played. */
const playedSchema = v.object({ ...lineSchema.entries, day: v.string() });
const rivalSchema = v.object({ name: v.string(), avatar: v.string(), lines: v.array(lineSchema) });
const dealSchema = v.looseObject({
  ...recordSchema.entries,
  seat: v.number(),
});
const keptSetSchema = v.object({ savedAt: timeSchema, deals: v.pipe(v.array(dealSchema), v.minLength(1)) });

/** How somebody played one deal. */
export type Line = v.InferOutput<typeof lineSchema>;
export type Rival = v.InferOutput<typeof rivalSchema>;

export interface DealSet {
  id: string;
  deals: SetDeal[];
}

/** Each list is by deal. */
export interface SetResults extends DealSet {
  own: (Line | null)[];
  /** The expert's, in the same seat. */
  pars: (Line | null)[];
  rivals: Rival[];
}

export const dailySetId = (day: string): string => DAILY + day;
export const dayOfSet = (id: string): string | null => (id.startsWith(DAILY) ? id.slice(DAILY.length) : null);

/** A deal is played as a match of one hand. */
export const matchIdOf = (setId: string, index: number): string => `${setId}-${index + 1}`;
export const setIdOf = (matchId: string): string => matchId.replace(/-\d+$/, '');

export const totalOf = (lines: readonly (Line | null)[]): number =>
  lines.reduce((sum, line) => sum + (line?.score ?? 0), 0);

const valid = <Value>(schema: v.GenericSchema<Value>, stored: Map<string, unknown>): [string, Value][] =>
  [...stored].filter((entry): entry is [string, Value] => v.is(schema, entry[1]));

async function dealsOf(shelf: OwnShelf, id: string): Promise<SetDeal[] | null> {
  const day = dayOfSet(id);
  if (day !== null) return isDay(day) ? dealsOfDay(day) : null;
  const stored = await shelf.get(`set/${id}`);
  return v.is(keptSetSchema, stored) ? stored.deals : null;
}

export async function readSet(shelf: OwnShelf, id: string): Promise<SetResults | null> {
  const deals = await dealsOf(shelf, id);
  if (!deals) return null;
  const linesAt = async (kind: string): Promise<(Line | null)[]> => {
    const lines = new Map(valid(lineSchema, await shelf.list(`${kind}/${id}-`)));
    return deals.map((_, index) => lines.get(`${kind}/${matchIdOf(id, index)}`) ?? null);
  };
  const rivals = valid(rivalSchema, await shelf.list(`rival/${id}/`)).map(([, rival]) => rival);
  return {
    id,
    deals,
    own: await linesAt('played'),
    pars: await linesAt('par'),
    rivals: rivals.filter(({ lines }) => lines.length === deals.length),
  };
}

/** The challenges' ids, the latest first. */
export async function challengeIds(shelf: OwnShelf): Promise<string[]> {
  return valid(keptSetSchema, await shelf.list('set/'))
    .sort(([, one], [, other]) => other.savedAt - one.savedAt)
    .map(([key]) => key.slice('set/'.length));
}

export async function keepSet(shelf: OwnShelf, { id, deals }: DealSet, now: number): Promise<void> {
  if (dayOfSet(id) === null) await shelf.update(`set/${id}`, (stored) => stored ?? { savedAt: now, deals });
}

/** One's own link brings no rival. */
export async function keepRival(shelf: OwnShelf, id: string, rival: Rival, ownName: string): Promise<void> {
  const own = (await readSet(shelf, id))?.own ?? [];
  const isOwn = rival.name === ownName && rival.lines.every(({ moves }, at) => moves.join() === own[at]?.moves.join());
  if (!isOwn) await shelf.put(`rival/${id}/${digest(rival)}`, rival);
}

/** Only the first play of a deal counts, since after it the cards are known. */
export function keepPlayed(shelf: OwnShelf, matchId: string, line: Line, day: string): Promise<void> {
  return shelf.update(`played/${matchId}`, (stored) => (v.is(playedSchema, stored) ? stored : { ...line, day }));
}

export function keepPar(shelf: OwnShelf, matchId: string, line: Line): Promise<void> {
  return shelf.put(`par/${matchId}`, line);
}

export async function timesBegun(shelf: OwnShelf, matchId: string): Promise<number> {
  return Number(await shelf.get(`begun/${matchId}`)) || 0;
}

export async function noteBegun(shelf: OwnShelf, matchId: string): Promise<void> {
  await shelf.put(`begun/${matchId}`, 1 + (await timesBegun(shelf, matchId)));
}

export async function removeChallenge(shelf: OwnShelf, id: string): Promise<void> {
  const prefixes = [`rival/${id}/`, ...['played', 'par', 'begun'].map((kind) => `${kind}/${id}-`)];
  const lists = await Promise.all(prefixes.map((prefix) => shelf.list(prefix)));
  await Promise.all([`set/${id}`, ...lists.flatMap((list) => [...list.keys()])].map((key) => shelf.remove(key)));
}

/** `late` was finished after its day, and so is no part of a streak. */
export type DayState = 'begun' | 'done' | 'late';

export async function daysPlayed(shelf: OwnShelf): Promise<Map<string, DayState>> {
  const playedOn = new Map<string, string[]>();
  for (const [key, line] of valid(playedSchema, await shelf.list(`played/${DAILY}`))) {
    const day = dayOfSet(setIdOf(key.slice('played/'.length))) ?? '';
    if (isDay(day)) playedOn.set(day, [...(playedOn.get(day) ?? []), line.day]);
  }
  const stateOf = (day: string, days: string[]): DayState =>
    days.length < DEALS_A_DAY ? 'begun' : days.every((played) => played <= day) ? 'done' : 'late';
  return new Map([...playedOn].map(([day, days]) => [day, stateOf(day, days)]));
}
