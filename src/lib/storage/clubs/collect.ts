import { FRONT_PAGE, checkLine, keep, shortDigest, type Kept } from '$lib/club/lines';
import { Page } from '$lib/club/page';
import { claimOf, dateOfHand, lineOfHand, linesOfPeople, ownHandIn, pageOfMatch } from '$lib/club/room-hands';
import type { RoomEvening } from '$lib/club/room-hands';
import type { Evening, KeptHand } from '$lib/records/entry';
import { handsOfMatch, storeHand } from '../hands';
import type { History } from '../history';
import type { Shelf } from '../shelf';
import type { Clubs, StoredClub } from './clubs';

const EVENINGS_AT_ONCE = 25;
const TWO_DAYS_MS = 2 * 86_400_000;

/** Rooms that seem to be the same crowd's, the earliest first. */
export type Guess = (evenings: readonly Evening[]) => { rooms: string[]; evenings: Evening[] }[];

const nameOf = ({ room, day }: Evening): string => `${room}/${day}`;
const markOf = ({ hands, people }: Evening): [number, string] => [
  Object.values(hands).reduce((sum, count) => sum + count, 0),
  shortDigest(JSON.stringify([hands, people])),
];

export const roomsOf = ({ front }: Pick<StoredClub, 'front'>): string[] => [...front.values('room').keys()];

/** Brings into a club's ledger whatever History has of its rooms that it has not yet taken. */
export async function collect(
  clubs: Clubs,
  history: History,
  club: StoredClub,
  all: readonly Evening[],
): Promise<void> {
  const rooms = new Set(roomsOf(club));
  const collected = { ...club.card.collected };
  const due = all
    .filter((evening) => rooms.has(evening.room) && collected[nameOf(evening)]?.[1] !== markOf(evening)[1])
    .sort((a, b) => b.day.localeCompare(a.day));
  if (due.length === 0) return;
  const evenings: RoomEvening[] = [];
  for (const evening of due) {
    const hands = await history.handsOfEvening(nameOf(evening));
    evenings.push({ day: evening.day, endsBy: Date.parse(evening.day) + TWO_DAYS_MS, hands });
  }

  const front = (await clubs.read(club.id, (book) => book.page(FRONT_PAGE))) ?? club.front;
  let lines = linesOfPeople(front, evenings).map((line) => keep(line));
  for (let done = 0; done < due.length; done += EVENINGS_AT_ONCE) {
    for (const evening of evenings.slice(done, done + EVENINGS_AT_ONCE)) {
      lines.push(...(await linesOfEvening(clubs, club.id, evening)));
    }
    for (const evening of due.slice(done, done + EVENINGS_AT_ONCE)) collected[nameOf(evening)] = markOf(evening);
    await clubs.merge(club.id, lines);
    lines = [];
  }
  await clubs.merge(club.id, [], { collected });
}

async function linesOfEvening(clubs: Clubs, id: string, { day, hands }: RoomEvening): Promise<Kept[]> {
  const firsts = new Map([...hands].reverse().map((hand) => [pageOfMatch(hand.matchId), hand]));
  const pages = await clubs.read(id, (book) => Promise.all([...firsts.keys()].map((page) => book.page(page))));
  const pageOf = ({ matchId }: KeptHand): Page => pages?.find(({ id }) => id === pageOfMatch(matchId)) ?? new Page('');
  const lines = [
    ...[...firsts.values()].filter((hand) => !pageOf(hand).value('day')).map((hand) => dateOfHand(hand, day)),
    ...hands.filter((hand) => pageOf(hand).past('hand', String(hand.number)).length === 0).map(lineOfHand),
  ];
  return (await Promise.all(lines.map(checkLine))).filter((kept) => kept !== null);
}

/**
 * Makes a club of each crowd that has played in rooms of no club, and brings every club up to date. Until a member
 * changes or shares such a club, it follows History: a new room of that crowd joins it, and a deleted hand leaves it.
 */
export async function collectAll(clubs: Clubs, history: History, guess: Guess, newKey: () => string): Promise<void> {
  const [all, stored, left] = await Promise.all([history.evenings(), clubs.list(), clubs.leftRooms()]);
  const taken = new Set([...left, ...stored.filter(({ card }) => !card.isGuessed).flatMap(roomsOf)]);
  const crowds = guess(all.filter(({ room }) => !taken.has(room)))
    .filter(({ evenings }) => evenings.some(({ holders }) => holders.includes(clubs.profileId)))
    .map((crowd) => ({ ...crowd, id: guessedId(clubs.profileId, crowd.rooms[0], stored) }));

  for (const club of stored.filter(({ card }) => card.isGuessed)) {
    const crowd = crowds.find(({ id }) => id === club.id);
    const counts = new Map(crowd?.evenings.map((evening) => [nameOf(evening), markOf(evening)[0]]));
    const hasShrunk = Object.entries(club.card.collected).some(([name, [count]]) => (counts.get(name) ?? 0) < count);
    if (!crowd || hasShrunk) await clubs.remove(club.id);
  }
  const kept = await clubs.list();
  for (const { id, rooms } of crowds) {
    const club = kept.find((other) => other.id === id);
    const claims = rooms.filter((room) => !club?.front.value('room', room)).map((room) => keep(claimOf(room)));
    if (claims.length > 0) await clubs.merge(id, claims, club ? undefined : { key: newKey(), isGuessed: true });
  }
  for (const club of await clubs.list()) await collect(clubs, history, club, all);
}

/** The same in every tab, so that two of them make one club. */
function guessedId(profileId: string, room: string, stored: readonly StoredClub[]): string {
  let id = shortDigest('guessed', profileId, room);
  while (stored.some((club) => club.id === id && !club.card.isGuessed)) id = shortDigest(id);
  return id;
}

/** Gives History the hands among these lines that its player sat in and does not have. `ids` are theirs, the profile's first. */
export async function recoverHands(
  hands: Shelf,
  lines: readonly Kept[],
  ids: readonly string[],
  dateOf: (page: string) => Promise<number>,
): Promise<number> {
  let recovered = 0;
  for (const kept of lines) {
    const hand = ownHandIn(kept, ids);
    if (!hand) continue;
    const held = await handsOfMatch(hands, hand.profileId, hand.matchId);
    if (held.some(({ number }) => number === hand.number)) continue;
    // The ledger dates a match, and not its hands.
    const before = held.filter(({ number }) => number < hand.number).at(-1);
    const finishedAt = (before?.finishedAt ?? (await dateOf(kept.line.page))) + hand.number;
    await storeHand(hands, hand.profileId, { ...hand, finishedAt });
    recovered++;
  }
  return recovered;
}
