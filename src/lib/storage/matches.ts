import * as v from 'valibot';
import type { OwnShelf } from './shelf';

export const storedMatchSchema = v.object({
  id: v.string(),
  profileId: v.string(),
  game: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  hand: v.number(),
  length: v.nullable(v.number()),
  others: v.array(v.string()),
  /** The fragment that leads back to the table. */
  address: v.pipe(v.string(), v.startsWith('#/')),
  /** The table's own, which checks it on resuming. */
  data: v.unknown(),
});

export type StoredMatch = v.InferOutput<typeof storedMatchSchema>;

/** A match in a room goes on only with the private key that it was played with, so no backup carries it. */
export function isPortable(stored: unknown): stored is StoredMatch {
  return v.is(storedMatchSchema, stored) && stored.address.startsWith('#/table/');
}

/** Null if the profile has none of this id, and `damaged` if it cannot be read. A damaged one stays stored. */
export async function loadMatch(matches: OwnShelf, id: string): Promise<StoredMatch | 'damaged' | null> {
  const stored = await matches.get(id);
  if (stored === undefined) return null;
  return v.is(storedMatchSchema, stored) ? stored : 'damaged';
}

/** A profile's unfinished matches, the latest first. */
export async function listMatches(matches: OwnShelf, profileId: string): Promise<StoredMatch[]> {
  return [...(await matches.list()).values()]
    .filter((stored) => v.is(storedMatchSchema, stored))
    .filter((match) => match.profileId === profileId)
    .sort((a, b) => b.savedAt - a.savedAt);
}
