import { NO_COUNT, addCounts, addToRow, type Count, type Tally } from '$lib/records/entry';
import type { Person, Roster } from './roster';
import type { SheetSums } from './sheet';

export interface Standing {
  person: Person;
  /** The hands in the ledger, all of them and by role. */
  played: Count;
  roles: Tally;
  /** With old totals. */
  hands: number;
  total: number;
  /** Over the hands whose number is known. Null if there are none. */
  average: number | null;
  /** Whether an old total came with no number of hands. */
  hasUncounted: boolean;
}

export interface Ranked extends Standing {
  /** From 1, shared by equals. Null with too few hands. */
  place: number | null;
}

export interface Partnership {
  people: Person[];
  /** The score is of the two together. */
  count: Count;
}

/** `total`, `average`, or a role. */
export type Ranking = string;

function splitRow(row: string): [kind: string, rest: string] {
  const at = row.indexOf('/');
  return at < 0 ? [row, ''] : [row.slice(0, at), row.slice(at + 1)];
}

/** One for each person, however many handles they have. */
export function standingsOf(tally: Tally, roster: Roster): Standing[] {
  const byPerson = new Map<string, Tally>();
  for (const [row, count] of Object.entries(tally)) {
    const [kind, handle] = splitRow(row);
    if (kind === 'hands' || kind === 'pair') continue;
    const id = roster.idOf(handle);
    const own = byPerson.get(id) ?? {};
    byPerson.set(id, own);
    addToRow(own, kind, count);
  }
  return [...byPerson].map(([id, { all = NO_COUNT, old = NO_COUNT, loose = NO_COUNT, ...roles }]) => {
    const { games, score } = addCounts(all, old);
    return {
      person: roster.personOf(id),
      played: all,
      roles,
      hands: games,
      total: score + loose.score,
      average: games > 0 ? score / games : null,
      hasUncounted: loose.games > 0,
    };
  });
}

/** The best first, and then those with too few hands. A role lists only those who have played it. */
export function rank(standings: readonly Standing[], by: Ranking, least: number): Ranked[] {
  const measure = ({ total, average, roles }: Standing): number | null =>
    by === 'total' ? total : by === 'average' ? average : (roles[by]?.score ?? null);
  const rows = standings.flatMap((standing) => {
    const value = measure(standing);
    const ranks = standing.hands >= least || (by === 'total' && standing.hasUncounted);
    return value === null ? [] : { standing, value, ranks };
  });
  const ranked = rows.filter(({ ranks }) => ranks);
  return rows
    .sort(
      (a, b) =>
        Number(b.ranks) - Number(a.ranks) ||
        b.value - a.value ||
        a.standing.hands - b.standing.hands ||
        a.standing.person.id.localeCompare(b.standing.person.id),
    )
    .map(({ standing, value, ranks }) => ({
      ...standing,
      place: ranks ? 1 + ranked.filter((other) => other.value > value).length : null,
    }));
}

/** Those who have won the most together come first. */
export function partnershipsOf(tally: Tally, roster: Roster): Partnership[] {
  const pairs: Tally = {};
  for (const [row, count] of Object.entries(tally)) {
    const [kind, handles] = splitRow(row);
    if (kind !== 'pair') continue;
    const ids = (JSON.parse(handles) as string[]).map((handle) => roster.idOf(handle)).sort();
    if (ids[0] !== ids[1]) addToRow(pairs, JSON.stringify(ids), count);
  }
  return Object.entries(pairs)
    .sort(([one, a], [other, b]) => b.score - a.score || a.games - b.games || (one < other ? -1 : 1))
    .map(([ids, count]) => ({ people: (JSON.parse(ids) as string[]).map((id) => roster.personOf(id)), count }));
}

/** What one person scored on a sheet. Null if they are not on it. */
export function scoreOn({ sums }: SheetSums, scale: string, { id, merged }: Person): number | null {
  const counts = [id, ...merged.map((entrant) => entrant.id)].flatMap((handle) =>
    ['all', 'old', 'loose'].flatMap((kind) => sums[scale]?.[`${kind}/${handle}`] ?? []),
  );
  return counts.length === 0 ? null : counts.reduce((sum, { score }) => sum + score, 0);
}

/** The sheets of each day that are not blank, the earliest day first. */
export function byDay(sheets: readonly SheetSums[]): Map<string, SheetSums[]> {
  const days = new Map<string, SheetSums[]>();
  for (const sheet of [...sheets].sort((a, b) => a.day.localeCompare(b.day))) {
    if (!sheet.isBlank) days.set(sheet.day, [...(days.get(sheet.day) ?? []), sheet]);
  }
  return days;
}

/** Those of a person's handles that have a score on a sheet, on any scale. */
export function handlesOn(sheet: SheetSums, person: Person): string[] {
  const isOn = (id: string): boolean =>
    Object.keys(sheet.sums).some((scale) => scoreOn(sheet, scale, { ...person, id, merged: [] }) !== null);
  return [person, ...person.merged].map(({ id }) => id).filter(isOn);
}
