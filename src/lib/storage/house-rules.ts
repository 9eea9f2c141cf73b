import * as v from 'valibot';
import { withChanges } from './changes';
import { revised } from './revisions';
import type { OwnShelf } from './shelf';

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

/** The house rules, and how many sets cannot be read. Those stay stored. */
export async function listRules(shelf: OwnShelf): Promise<{ sets: SavedRules[]; unreadable: number }> {
  const stored = [...(await shelf.list()).values()];
  const sets = stored.filter((set) => v.is(storedSchema, set)).map((set) => v.parse(rulesSchema, set));
  return { sets, unreadable: stored.length - sets.length };
}

/** With `before`, only what differs from it is written. */
export function saveRules(shelf: OwnShelf, set: SavedRules, before?: Omit<SavedRules, 'savedAt'>): Promise<void> {
  return shelf.update(set.id, (stored) => {
    if (!before || !v.is(storedSchema, stored)) return revised(stored, { version: 1, ...set });
    const options = withChanges(before.options, set.options, stored.options);
    return revised(stored, { ...withChanges(before, set, stored), options });
  });
}
