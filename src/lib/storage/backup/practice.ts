import * as v from 'valibot';
import type { Writing } from '../ledger';

const stamped = v.object({ savedAt: v.number() });

/** A drill takes its latest answer. Anything else, such as the first play of a deal, stays as it is here. */
function isBetter(rest: string, brought: unknown, held: unknown): boolean {
  if (held === undefined) return true;
  return (
    rest.startsWith('drill/') && v.is(stamped, brought) && (!v.is(stamped, held) || brought.savedAt > held.savedAt)
  );
}

/** Daily deals, challenges, drills and reviews. Each is checked when it is read. True if anything was new. */
export async function addPractice(
  transaction: Writing,
  brought: [[profileId: string, rest: string], unknown][],
): Promise<boolean> {
  const store = transaction.objectStore('practice');
  const added = await Promise.all(
    brought.map(async ([[profileId, rest], value]) => {
      const isNew = isBetter(rest, value, await store.get(`${profileId}/${rest}`));
      if (isNew) await store.put(value, `${profileId}/${rest}`);
      return isNew;
    }),
  );
  return added.includes(true);
}
