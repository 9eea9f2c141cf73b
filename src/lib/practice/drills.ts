import * as v from 'valibot';
import { digest } from '$lib/core/digest';
import { amountSchema, timeSchema } from '$lib/records/entry';
import { recordSchema, type GameRecord } from '$lib/records/record';
import type { OwnShelf } from '$lib/storage/shelf';
import { daysAfter } from './calendar';
import { movesSchema, type KeptVerdict } from './kept-review';

/** Until a position comes back: after a wrong answer, and then after each right one in a row. */
export const INTERVAL_DAYS = [1, 3, 7, 16, 35, 90];
const MOST_FROM_A_GAME = 2;

const positionSchema = v.object({
  /** Up to the decision, which is the next seat's to make. */
  record: recordSchema,
  skill: v.string(),
  best: movesSchema,
  /** A choice that tempts, and what it costs. */
  worse: movesSchema,
  cost: amountSchema,
});

const drillSchema = v.object({
  ...positionSchema.entries,
  /** Right answers in a row. */
  run: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** Null once it is learned. */
  due: v.nullable(v.string()),
  /** Of the last answer, or 0. */
  savedAt: timeSchema,
});

export type Position = v.InferOutput<typeof positionSchema>;
export type Drill = v.InferOutput<typeof drillSchema>;

const keyOf = ({ record }: Position): string => `drill/${digest({ ...record, rules: undefined })}`;

export async function readDrills(shelf: OwnShelf): Promise<Drill[]> {
  return [...(await shelf.list('drill/')).values()].filter((stored) => v.is(drillSchema, stored));
}

/** Those that are being learned come before new ones, and of new ones the costliest first. */
export function dueDrills(drills: readonly Drill[], today: string): Drill[] {
  return drills
    .filter(({ due }) => due !== null && due <= today)
    .sort((one, other) => Number(other.savedAt > 0) - Number(one.savedAt > 0) || other.cost - one.cost);
}

/** Those of the positions whose last answer was not right, the untried first. */
export function unsolved(positions: readonly Position[], drills: readonly Drill[]): Position[] {
  const runs = new Map(drills.map((drill) => [keyOf(drill), drill.run]));
  const runOf = (position: Position): number => runs.get(keyOf(position)) ?? -1;
  return positions.filter((position) => runOf(position) < 1).sort((one, other) => runOf(one) - runOf(other));
}

/** Sets a game's costliest mistakes as positions to solve. One that is set already keeps its progress. */
export async function setMistakes(
  shelf: OwnShelf,
  record: GameRecord,
  verdicts: readonly KeptVerdict[],
  today: string,
): Promise<void> {
  const mistakes = verdicts.filter(({ mark }) => mark === 'mistake').sort((one, other) => other.cost - one.cost);
  for (const { step, skill, other: best, played: worse, cost } of mistakes.slice(0, MOST_FROM_A_GAME)) {
    const position = { record: { ...record, moves: record.moves.slice(0, step) }, skill, best, worse, cost };
    await shelf.update(keyOf(position), (stored) => stored ?? { ...position, run: 0, due: today, savedAt: 0 });
  }
}

/** A position that was never missed is learned at once. A right answer before its day does not move it on. */
export function afterAnswer(
  position: Position,
  before: Drill | null,
  isRight: boolean,
  today: string,
  now: number,
): Drill {
  const { record, skill, best, worse, cost } = position;
  const answered = { record, skill, best, worse, cost, savedAt: now };
  if (!isRight) return { ...answered, run: 0, due: daysAfter(today, INTERVAL_DAYS[0]) };
  if (!before?.due) return { ...answered, run: Math.max(1, before?.run ?? 0), due: null };
  if (before.due > today) return { ...answered, run: Math.max(1, before.run), due: before.due };
  const run = before.run + 1;
  return { ...answered, run, due: run < INTERVAL_DAYS.length ? daysAfter(today, INTERVAL_DAYS[run]) : null };
}

export async function keepAnswer(
  shelf: OwnShelf,
  position: Position,
  isRight: boolean,
  today: string,
  now: number,
): Promise<Drill> {
  const stored = await shelf.get(keyOf(position));
  const drill = afterAnswer(position, v.is(drillSchema, stored) ? stored : null, isRight, today, now);
  await shelf.put(keyOf(position), drill);
  return drill;
}
