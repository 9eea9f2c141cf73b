import { Database, type StoreTrouble } from '$lib/storage/database';
import { Shelf } from '$lib/storage/shelf';

/** The last thing that went wrong with the store, until the player has read it. */
export const storeStatus = $state<{ trouble: StoreTrouble | null; dismissed: StoreTrouble | null }>({
  trouble: null,
  dismissed: null,
});

export const database = new Database((trouble) => (storeStatus.trouble = trouble));

export const shelves = {
  /** What belongs to the device and not to a profile. */
  values: new Shelf(database, 'values'),
  profiles: new Shelf(database, 'profiles'),
  matches: new Shelf(database, 'matches'),
  hands: new Shelf(database, 'hands'),
  decks: new Shelf(database, 'decks'),
  rules: new Shelf(database, 'rules'),
};

/** For a failed read or write that needs no more than the notice that the store gives by itself. */
export function alreadyReported(): undefined {
  return undefined;
}
