import { Database, type ShelfName, type StoreTrouble } from '$lib/storage/database';
import { Shelf, type OwnShelf } from '$lib/storage/shelf';

/** What is wrong with the store, and whether the player has read it. */
export const storeStatus = $state<{ trouble: StoreTrouble | null; isDismissed: boolean }>({
  trouble: null,
  isDismissed: false,
});

export const database = new Database((trouble) => Object.assign(storeStatus, { trouble, isDismissed: false }));

const whole: Record<Exclude<ShelfName, 'clubs'>, Shelf> = {
  values: new Shelf(database, 'values'),
  profiles: new Shelf(database, 'profiles'),
  hands: new Shelf(database, 'hands'),
  matches: new Shelf(database, 'matches'),
  decks: new Shelf(database, 'decks'),
  rules: new Shelf(database, 'rules'),
  rooms: new Shelf(database, 'rooms'),
  keys: new Shelf(database, 'keys'),
  logs: new Shelf(database, 'logs'),
  practice: new Shelf(database, 'practice'),
};

type Shelves = Record<'values' | 'profiles' | 'hands', Shelf> &
  Record<'matches' | 'decks' | 'rules' | 'rooms' | 'keys' | 'logs' | 'practice', OwnShelf>;

function shelvesOf(profileId: string): Shelves {
  return {
    ...whole,
    matches: whole.matches.of(profileId),
    decks: whole.decks.of(profileId),
    rules: whole.rules.of(profileId),
    rooms: whole.rooms.of(profileId),
    keys: whole.keys.of(profileId),
    logs: whole.logs.of(profileId),
    practice: whole.practice.of(profileId),
  };
}

/**
 * The store as the current profile sees it: another's matches, decks, rules, rooms and key are not there.
 * `values` and `profiles` are the device's, and hands are read by their profile's id.
 */
export const shelves = shelvesOf('');

export function turnShelvesTo(profileId: string): void {
  Object.assign(shelves, shelvesOf(profileId));
}

/** What a full disk keeps in this page's memory, for a backup. No private key is among it. */
export async function unwrittenValues(): Promise<Partial<Record<ShelfName, Map<string, unknown>>>> {
  const names = ['values', 'profiles', 'hands', 'matches', 'decks', 'rules', 'rooms', 'practice'] as const;
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await whole[name].unwritten()])));
}

export function forgetUnwritten(profileId: string): void {
  for (const shelf of Object.values(whole)) shelf.forget(profileId);
}

const followers = new EventTarget();
const otherTabs = new BroadcastChannel('pocket-table:store');
otherTabs.onmessage = ({ data }: MessageEvent<ShelfName>) => followers.dispatchEvent(new Event(data));
database.onWritten = (name) => {
  otherTabs.postMessage(name);
  followers.dispatchEvent(new Event(`${name} here`));
};

/** Runs the listener whenever a shelf has been changed from outside this page, or with ` here`, by it. Gives the way to stop. */
export function followShelf(name: ShelfName | `${ShelfName} here`, listener: () => void): () => void {
  followers.addEventListener(name, listener);
  return () => followers.removeEventListener(name, listener);
}

/** Has every tab, this one too, read everything again. */
export function rereadStore(): void {
  for (const name of [...Object.keys(whole), 'clubs']) {
    followers.dispatchEvent(new Event(name));
    otherTabs.postMessage(name);
  }
}

/** For a failed read or write that needs no more than the notice that the store gives by itself. */
export function alreadyReported(): undefined {
  return undefined;
}
