import * as v from 'valibot';
import { checkLines, packedClubSchema } from '$lib/club/file';
import type { Kept } from '$lib/club/lines';
import { Book, CLUB_STORES, cardsOf, leftRoomsOf, readAll, readCard } from '../clubs/book';
import { roomListSchema } from '../clubs/clubs';
import type { Database } from '../database';
import type { Writing } from '../ledger';

const LEFT = 'left';

export interface CheckedClubs {
  clubs: { profileId: string; id: string; key: string | null; lines: Kept[] }[];
  leftRooms: [profileId: string, rooms: string[]][];
  damaged: unknown[];
}

/** By `PROFILE/CLUB`, and the rooms that a profile has left. A guessed club is not among them: its hands make it again. */
export async function exportClubs(
  database: Database,
  profileIds: readonly string[],
  withKeys: boolean,
): Promise<Record<string, unknown>> {
  const parts = await database.use(async (opened) => {
    const transaction = opened.transaction(CLUB_STORES);
    const found: Record<string, unknown> = {};
    for (const profileId of profileIds) {
      found[`${profileId}/${LEFT}`] = await transaction.objectStore('clubs').get(leftRoomsOf(profileId));
      for (const [id, stored] of await readAll(transaction, 'clubs', cardsOf(profileId))) {
        const { key, isGuessed } = readCard(stored);
        if (isGuessed) continue;
        const pages = await new Book(transaction, profileId, id).pages();
        const lines = pages.flatMap((page) => page.lines.map(({ line }) => line));
        found[`${profileId}/${id}`] = { id, ...(withKeys && { key }), lines };
      }
    }
    return found;
  });
  return parts ?? {};
}

export async function checkClubs(
  parts: readonly [place: [profileId: string, rest: string], value: unknown][],
  pause: () => Promise<void>,
): Promise<CheckedClubs> {
  const checked: CheckedClubs = { clubs: [], leftRooms: [], damaged: [] };
  for (const [[profileId, rest], value] of parts) {
    const club = v.safeParse(packedClubSchema, value);
    if (rest === LEFT) checked.leftRooms.push([profileId, v.parse(roomListSchema, value)]);
    else if (!club.success) checked.damaged.push(value);
    else {
      const { sound, damaged } = await checkLines(club.output.lines, pause);
      checked.clubs.push({ profileId, id: club.output.id, key: club.output.key, lines: sound });
      checked.damaged = checked.damaged.concat(damaged);
    }
  }
  return checked;
}

/** Gives how many clubs are new here, or have new lines. */
export async function addClubs(transaction: Writing, { clubs, leftRooms }: CheckedClubs): Promise<number> {
  const store = transaction.objectStore('clubs');
  for (const [profileId, rooms] of leftRooms) {
    const known = v.parse(roomListSchema, await store.get(leftRoomsOf(profileId)));
    await store.put([...new Set([...known, ...rooms])], leftRoomsOf(profileId));
  }
  let changed = 0;
  for (const { profileId, id, key, lines } of clubs) {
    const book = new Book(transaction, profileId, id);
    const card = await book.card();
    await book.amend({ key: card?.isGuessed ? key : (card?.key ?? key), isGuessed: false });
    if ((await book.add(lines)).length > 0) changed++;
  }
  return changed;
}
