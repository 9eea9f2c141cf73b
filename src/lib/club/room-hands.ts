import type { KeptHand } from '$lib/records/entry';
import type { GameRecord } from '$lib/records/record';
import { FRONT_PAGE, noted, shortDigest, type Kept, type Line } from './lines';
import type { Page } from './page';
import { Roster, foldName, linking } from './roster';

/** The hands of one room on one day, in the order played. */
export interface RoomEvening {
  day: string;
  /** A moment after the day's end, which is the same on every phone. */
  endsBy: number;
  hands: KeptHand[];
}

export const pageOfMatch = (matchId: string): string => shortDigest('match', matchId);

export const claimOf = (code: string): Line => noted({ page: FRONT_PAGE, kind: 'room', subject: code, value: true });

/** It holds only what everyone at the table saw, so each of their phones makes the very same line. */
export function lineOfHand({ matchId, number, matchLength, endsMatch, players, record, room = '' }: KeptHand): Line {
  return noted({
    page: pageOfMatch(matchId),
    kind: 'hand',
    subject: String(number),
    value: {
      order: number,
      seats: players.map(({ id, bot }) => (bot === null ? id : null)),
      record,
      match: { id: matchId, room, length: matchLength, ends: endsMatch, players },
    },
  });
}

export function dateOfHand({ matchId, finishedAt }: KeptHand, day: string): Line {
  return noted({ page: pageOfMatch(matchId), kind: 'day', subject: '', value: { day, at: finishedAt } });
}

/**
 * Enters the people of these evenings, the latest evening first. A new phone means a new id, so one name is one person,
 * unless two of that name came on the same evening.
 */
export function linesOfPeople(front: Page, evenings: readonly RoomEvening[]): Line[] {
  const crowds = evenings.map(({ endsBy, hands }) => {
    const people = hands.flatMap(({ players }) => players).filter(({ bot }) => bot === null);
    return { endsBy, people: new Map(people.map((player) => [player.id, player])) };
  });
  const haveMet = (id: string, others: readonly string[]): boolean =>
    crowds.some(({ people }) => people.has(id) && others.some((other) => people.has(other)));
  const known = new Roster(front).people.map(({ id, name, merged }) => ({
    name: foldName(name),
    handles: [id, ...merged.map((entrant) => entrant.id)],
  }));
  const lines: Line[] = [];
  const seen = new Set<string>();
  for (const { endsBy, people } of crowds) {
    for (const { id, name, avatar } of people.values()) {
      if (seen.has(id)) continue;
      seen.add(id);
      const last = front.past('person', id).at(-1)?.line;
      // An entry follows the name on its phone until a member gives it one.
      const at = name === '' ? 0 : endsBy;
      if (last && (last.by !== null || last.at >= at || last.value?.name === name)) continue;
      lines.push(noted({ page: FRONT_PAGE, kind: 'person', subject: id, value: { name, avatar } }, at));
      if (last) continue;
      const namesakes = known.filter((other) => name !== '' && other.name === foldName(name));
      if (namesakes.length === 1 && !haveMet(id, namesakes[0].handles)) {
        lines.push(noted(linking(id, namesakes[0].handles[0])));
        namesakes[0].handles.push(id);
      } else known.push({ name: foldName(name), handles: [id] });
    }
  }
  return lines;
}

/** The hand as History keeps it, if one of these ids sat in it. Whoever lacks it had a bot standing in. */
export function ownHandIn({ line, outcome }: Kept, ids: readonly string[]): Omit<KeptHand, 'finishedAt'> | null {
  if (line.kind !== 'hand' || !line.value?.match || !outcome) return null;
  const { order, seats, record, match } = line.value;
  const ownSeats = seats.flatMap((id, seat) => (id !== null && ids.includes(id) ? seat : []));
  if (ownSeats.length === 0) return null;
  return {
    profileId: ids[0],
    matchId: match.id,
    number: order,
    matchLength: match.length,
    endsMatch: match.ends,
    record: record as GameRecord,
    players: match.players,
    scores: outcome.scores,
    ownSeats,
    aids: ['autoplay'],
    room: match.room,
  };
}
