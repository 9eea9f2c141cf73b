import * as v from 'valibot';
import { isSame } from '../changes';
import type { Writing } from '../ledger';
import { readProfile } from '../profiles';
import { comesAfter, revised, revisionSchema, type Revision } from '../revisions';

/** Leaves room for a number within the shortest limit on a name. */
const LONGEST_STEM = 26;

/** What an import did to decks, or to house rules. */
export interface Merged {
  added: number;
  updated: number;
  /** Changed both here and in the file, and now here twice. */
  doubled: number;
}

const contentOf = (revision: Revision): unknown =>
  Object.entries(revision)
    .filter(([name, value]) => value !== undefined && name !== 'savedAt' && name !== 'earlier')
    .sort(([one], [other]) => (one < other ? -1 : 1));

/** Stores a deck or a set of rules from a file. The newer edit takes the id; if both were edited, the older gets its own. */
export async function mergeEdited(
  transaction: Writing,
  name: 'decks' | 'rules',
  [profileId, id]: [profileId: string, id: string],
  incoming: unknown,
): Promise<keyof Merged | null> {
  const store = transaction.objectStore(name);
  const key = `${profileId}/${id}`;
  const local: unknown = await store.get(key);
  if (local === undefined) return store.put(incoming, key).then(() => 'added');
  if (!v.is(revisionSchema, incoming)) return null;

  const keepCopy = async (older: Revision, takenName?: string): Promise<boolean> => {
    const copyId = `${id}-${older.savedAt.toString(36)}`;
    if ((await store.getKey(`${profileId}/${copyId}`)) !== undefined) return false;
    const isTaken = older.name !== '' && older.name === takenName;
    const copyName = isTaken ? `${[...older.name].slice(0, LONGEST_STEM).join('')} (2)` : older.name;
    await store.put({ ...older, id: copyId, name: copyName }, `${profileId}/${copyId}`);
    return true;
  };
  if (!v.is(revisionSchema, local)) return (await keepCopy(incoming)) ? 'added' : null;
  if (comesAfter(local, incoming)) return null;

  const isUpdate = comesAfter(incoming, local);
  const [newer, older] = isUpdate || incoming.savedAt > local.savedAt ? [incoming, local] : [local, incoming];
  if (newer.savedAt !== older.savedAt) await store.put(isUpdate ? newer : revised(older, newer), key);
  if (isSame(contentOf(local), contentOf(incoming))) return null;
  if (isUpdate) return 'updated';
  return (await keepCopy(older, newer.name)) ? 'doubled' : null;
}

/** A profile keeps a copy of the house rules that it chose for each game, which must follow the set. */
export async function refreshChosenRules(transaction: Writing, profileId: string): Promise<void> {
  const profiles = transaction.objectStore('profiles');
  const profile = readProfile(profileId, await profiles.get(profileId));
  for (const chosen of Object.values(profile.settings.choices)) {
    if (!v.is(v.object({ id: v.string(), options: v.unknown() }), chosen)) continue;
    const set: unknown = await transaction.objectStore('rules').get(`${profileId}/${chosen.id}`);
    if (v.is(revisionSchema, set)) Object.assign(chosen, { name: set.name, options: set.options });
  }
  await profiles.put(profile, profileId);
}
