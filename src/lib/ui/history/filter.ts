import { PEOPLE, friendList, friendsIn, mergeTallies, segmentName, type SegmentTally } from '$lib/analysis/tallies';
import type { Player } from '$lib/records/played-hand';
import type { History } from '$lib/storage/history';

export interface Filter {
  game: string | null;
  company: 'all' | 'bots' | 'people';
  /** `level/` and a bot level, or `person/` and an id. */
  opponent: string | null;
}

export const NO_FILTER: Filter = { game: null, company: 'all', opponent: null };

export function personIn({ opponent }: Filter): string | null {
  return opponent?.startsWith('person/') ? opponent.slice('person/'.length) : null;
}

export function segmentsFor({ game, company, opponent }: Filter, segments: readonly SegmentTally[]): SegmentTally[] {
  return segments.filter(
    (segment) =>
      (game === null || segment.game === game) &&
      (company === 'all' || (segment.company === PEOPLE) === (company === 'people')) &&
      (!opponent?.startsWith('level/') || opponent === `level/${segment.company}`),
  );
}

export function listsFor(filter: Filter, segments: readonly SegmentTally[]): string[] {
  const person = personIn(filter);
  const chosen = segmentsFor(filter, segments);
  return [
    ...new Set(chosen.map((segment) => (person === null ? segmentName(segment) : friendList(segment.game, person)))),
  ];
}

/** Everyone met in these segments, the most frequent first, under the name that they last used. */
export async function loadFriends(
  history: History,
  profileId: string,
  segments: readonly SegmentTally[],
): Promise<Player[]> {
  const games = [...new Set(segments.map(({ game }) => game))];
  const lastSeen = async (id: string): Promise<Player[]> => {
    const lists = games.map((game) => friendList(game, id));
    const [entry] = await history.latest(profileId, lists, 1);
    return entry?.players.filter((player) => player.id === id).slice(0, 1) ?? [];
  };
  return (await Promise.all(friendsIn(mergeTallies(segments)).map(lastSeen))).flat();
}
