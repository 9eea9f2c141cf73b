import type { Count, Entry, Tally } from '$lib/records/entry';
import { noonOf } from './days';
import { rowsUnder } from './tallies';

/** The running total after a hand, or at the end of a day. */
export interface Point {
  time: number;
  total: number;
}

export type Measure = (count: Count) => number;

export const byScore: Measure = ({ score }) => score;
export const byWins: Measure = ({ won, lost }) => won - lost;

export function curveByDay(days: Tally, measure: Measure): Point[] {
  let total = 0;
  return rowsUnder(days, 'day')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([day, count]) => ({ time: noonOf(day), total: (total += measure(count)) }));
}

/** Takes entries with the latest first, and counts from the earliest of them. */
export function curveByHand(entries: readonly Entry[], measure: Measure): Point[] {
  let total = 0;
  return entries
    .filter(({ seat, results }) => seat !== null && results[seat] !== 'out')
    .reverse()
    .map(({ finishedAt, count }) => ({ time: finishedAt, total: (total += measure(count)) }));
}
