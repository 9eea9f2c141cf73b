import { BOT_LEVELS } from '$lib/bots/bot';
import { addToRow, type Count, type Tally } from '$lib/records/entry';

/** The company of a game in which another person played. Any other company is a bot level. */
export const PEOPLE = 'people';

/** One part of a profile's history. Every hand is in exactly one, which has a list and two tallies. */
export interface Segment {
  game: string;
  /** Scores on different scales are never added together. */
  scale: string;
  company: string;
  /** Played with undo, hints or Autoplay, or taken up from a replay. */
  aided: boolean;
}

export interface SegmentTally extends Segment {
  tally: Tally;
}

export function segmentName({ game, scale, company, aided }: Segment): string {
  return `${game}/${aided ? 'aided' : 'plain'}/${scale}/${company}`;
}

export function friendList(game: string, playerId: string): string {
  return `${game}/with/${playerId}`;
}

/** People first, then the bots from weakest to strongest. A level of a later release counts as the strongest. */
export function companyRank(company: string): number {
  const rank = [PEOPLE, ...BOT_LEVELS].indexOf(company);
  return rank < 0 ? BOT_LEVELS.length + 1 : rank;
}

/** Takes tallies by the names of their segments. */
export function bySegment(tallies: ReadonlyMap<string, Tally>): SegmentTally[] {
  return [...tallies]
    .map(([name, tally]) => {
      const [game, help, scale, ...company] = name.split('/');
      return { game, scale, aided: help === 'aided', company: company.join('/'), tally };
    })
    .sort((a, b) => companyRank(a.company) - companyRank(b.company));
}

export function mergeTallies(segments: readonly { tally: Tally }[]): Tally {
  const merged: Tally = {};
  for (const { tally } of segments) for (const [row, count] of Object.entries(tally)) addToRow(merged, row, count);
  return merged;
}

/** The rows of one kind, by the rest of their names. */
export function rowsUnder(tally: Tally, kind: string): [name: string, count: Count][] {
  return Object.entries(tally)
    .filter(([row]) => row.startsWith(`${kind}/`))
    .map(([row, count]) => [row.slice(kind.length + 1), count]);
}

/** The ids of everyone who was played with or against, the most frequent first. */
export function friendsIn(tally: Tally): string[] {
  const games = new Map<string, number>();
  for (const [id, count] of [...rowsUnder(tally, 'against'), ...rowsUnder(tally, 'beside')])
    games.set(id, (games.get(id) ?? 0) + count.games);
  return [...games].sort(([, a], [, b]) => b - a).map(([id]) => id);
}
