import { profile } from './profile.svelte';

interface DoneList {
  has(thing: { id: string }): boolean;
  add(thing: { id: string }): void;
}

/** Ids that this release does not know are kept. */
function idsIn(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

/** What the profile has finished, as ids under this name among its choices. A backup's are added to them. */
export function doneList(name: 'lessons' | 'puzzles'): DoneList {
  const has: DoneList['has'] = ({ id }) => idsIn(profile.settings.choices[name]).includes(id);
  return {
    has,
    add(thing) {
      if (!has(thing)) profile.revise(name, (stored) => [...new Set([...idsIn(stored), thing.id])]);
    },
  };
}
