import * as v from 'valibot';
import type { Shelf } from './shelf';

const rulesSchema = v.object({
  id: v.string(),
  game: v.string(),
  name: v.string(),
  /** Every option, spelled out. The game checks them. */
  options: v.record(v.string(), v.unknown()),
  savedAt: v.number(),
});
const storedSchema = v.object({ version: v.literal(1), ...rulesSchema.entries });

export type SavedRules = v.InferOutput<typeof rulesSchema>;

/** A profile's house rules, and how many sets cannot be read. Those stay stored. */
export async function listRules(shelf: Shelf, profileId: string): Promise<{ sets: SavedRules[]; unreadable: number }> {
  const stored = [...(await shelf.list(`${profileId}/`)).values()];
  const sets = stored.filter((set) => v.is(storedSchema, set)).map((set) => v.parse(rulesSchema, set));
  return { sets, unreadable: stored.length - sets.length };
}

export function saveRules(shelf: Shelf, profileId: string, set: SavedRules): Promise<void> {
  return shelf.put(`${profileId}/${set.id}`, { version: 1, ...set });
}

export function removeRules(shelf: Shelf, profileId: string, id: string): Promise<void> {
  return shelf.remove(`${profileId}/${id}`);
}
