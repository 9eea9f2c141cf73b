import type { IDBPDatabase } from 'idb';
import { handKey } from './hands';
import type { Entry } from '$lib/records/entry';

/** The latest entries of some lists together, unchecked. It reads no more than it gives, and one for each list. */
export async function readLists(
  database: IDBPDatabase,
  profileId: string,
  lists: readonly string[],
  most: number,
  before?: Entry,
): Promise<unknown[]> {
  const index = database.transaction('entries').store.index('places');
  const end = before ? [before.finishedAt, handKey(profileId, before)] : [Infinity];
  const cursors = await Promise.all(
    lists.map((list) => {
      const range = IDBKeyRange.bound([profileId, list], [profileId, list, ...end], false, true);
      return index.openCursor(range, 'prev');
    }),
  );
  const found: unknown[] = [];
  const order = (key: IDBValidKey): IDBValidKey => (key as IDBValidKey[]).slice(2);
  while (found.length < most) {
    const [latest] = cursors
      .filter((cursor) => cursor !== null)
      .sort((a, b) => indexedDB.cmp(order(b.key), order(a.key)));
    if (!latest) break;
    found.push(latest.value);
    const place = cursors.indexOf(latest);
    cursors[place] = await latest.continue();
  }
  return found;
}
