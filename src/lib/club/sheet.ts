import * as v from 'valibot';
import { addToRow, countOf, tallySchema, type Tally } from '$lib/records/entry';
import type { HandOutcome } from '$lib/records/outcome';
import { daySchema, type Kept, type Value } from './lines';
import type { Page } from './page';

export interface SheetHand extends Value<'hand'> {
  page: string;
  subject: string;
  outcome: HandOutcome;
  /** The handles that its scores count for. They differ from `seats` where an entry was split. */
  countsFor: (string | null)[];
}

/**
 * Tallies by `GAME/SCALE`. The rows are `hands`, `pair/["A","B"]`, and for a handle `all/`, each role, `old/` for an old
 * total with its hands, and `loose/` for one without.
 */
export type Sums = Record<string, Tally>;

export const sumsSchema = v.record(v.string(), tallySchema);
export const sheetSumsSchema = v.object({
  page: v.string(),
  day: daySchema,
  at: v.number(),
  isPad: v.boolean(),
  /** Whether no hand or total was ever on it. One whose hands were removed is still listed, so that they can be put back. */
  isBlank: v.boolean(),
  sums: sumsSchema,
});
export type SheetSums = v.InferOutput<typeof sheetSumsSchema>;

export const scaleKey = ({ game, scale }: { game: string; scale: string }): string => `${game}/${scale}`;

/** Who a handle on this sheet stands for, after any splits. */
export function recastOn(page: Page, handle: string): string {
  const seen = new Set<string>();
  let at = handle;
  for (; !seen.has(at); at = page.value('recast', at) ?? at) seen.add(at);
  return at;
}

/** Null for a line that removes a hand. */
export function handIn(page: Page, { line, outcome }: Kept<'hand'>): SheetHand | null {
  if (!line.value || !outcome) return null;
  const countsFor = line.value.seats.map((handle) => (handle === null ? null : recastOn(page, handle)));
  return { ...line.value, page: page.id, subject: line.subject, outcome, countsFor };
}

/** Those that stand, in the order played. */
export function handsOn(page: Page): SheetHand[] {
  return page
    .subjects('hand')
    .flatMap((subject) => page.past('hand', subject).slice(-1))
    .flatMap((kept) => handIn(page, kept) ?? [])
    .sort((a, b) => a.order - b.order || (a.subject < b.subject ? -1 : 1));
}

/** Null for a page that has no day, as the front page. */
export function sumSheet(page: Page): SheetSums | null {
  const date = page.value('day');
  if (!date) return null;
  const sums: Sums = {};
  for (const { countsFor, outcome } of handsOn(page)) {
    const { results, scores, roles, partners } = outcome;
    const tally = (sums[scaleKey(outcome)] ??= {});
    addToRow(tally, 'hands', countOf('drawn', 0));
    countsFor.forEach((handle, seat) => {
      if (handle === null || results[seat] === 'out') return;
      for (const kind of ['all', roles[seat]]) {
        if (kind) addToRow(tally, `${kind}/${handle}`, countOf(results[seat], scores[seat]));
      }
    });
    const pair = partners.flatMap((seat) => countsFor[seat] ?? []).sort();
    if (pair.length < 2) continue;
    addToRow(
      tally,
      `pair/${JSON.stringify(pair)}`,
      countOf(results[partners[0]], scores[partners[0]] + scores[partners[1]]),
    );
  }
  const totals = page.value('totals');
  if (totals) {
    const tally = (sums[scaleKey(totals)] ??= {});
    for (const [handle, score, hands] of totals.rows) {
      const row = `${hands > 0 ? 'old' : 'loose'}/${recastOn(page, handle)}`;
      addToRow(tally, row, { games: hands || 1, won: 0, lost: 0, score });
    }
  }
  const isBlank = page.subjects('hand').length + page.subjects('totals').length === 0;
  return { page: page.id, ...date, isPad: page.value('table') !== null, isBlank, sums };
}

/** Changes `total` in place. A row that nothing is left in goes. */
export function addSums(total: Sums, sums: Sums, times = 1): Sums {
  for (const [scale, rows] of Object.entries(sums)) {
    const tally = (total[scale] ??= {});
    for (const [row, count] of Object.entries(rows)) {
      addToRow(tally, row, count, times);
      if (tally[row].games === 0) Reflect.deleteProperty(tally, row);
    }
    if (times < 0 && Object.keys(tally).length === 0) Reflect.deleteProperty(total, scale);
  }
  return total;
}

export const sumOf = (sheets: readonly SheetSums[]): Sums =>
  sheets.reduce((total: Sums, { sums }) => addSums(total, sums), {});
