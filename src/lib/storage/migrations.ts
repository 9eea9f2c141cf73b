import type { IDBPDatabase, IDBPTransaction } from 'idb';

export type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;
export type Migration = (database: IDBPDatabase, transaction: Upgrading) => unknown;

/** One step for each schema version. A released step never changes: add another. */
export const MIGRATIONS: Migration[] = [
  (database) => {
    for (const name of ['values', 'profiles', 'matches', 'decks', 'damaged', 'totals', 'evenings'])
      database.createObjectStore(name);
    database.createObjectStore('hands').createIndex('unfiled', 'unfiled');
    const entries = database.createObjectStore('entries');
    entries.createIndex('places', 'places', { multiEntry: true });
    entries.createIndex('evening', 'evening');
  },
  (database) => database.createObjectStore('rules'),
  (database, transaction) => {
    for (const name of ['rooms', 'keys', 'logs']) database.createObjectStore(name);
    return giveToOwners(transaction);
  },
  (database, transaction) => {
    for (const name of ['clubs', 'clubSums', 'practice']) database.createObjectStore(name);
    // The totals are now kept by scale.
    return Promise.all(['entries', 'totals', 'evenings'].map((name) => transaction.objectStore(name).clear()));
  },
];

/** Up to version 2 the profiles shared the rooms, the private key, the duel log and the keys of matches. */
async function giveToOwners(transaction: Upgrading): Promise<void> {
  const store = (name: string): ReturnType<Upgrading['objectStore']> => transaction.objectStore(name);
  const takeAll = async (name: string): Promise<Map<string, unknown>> => {
    const [keys, values] = await Promise.all([store(name).getAllKeys(), store(name).getAll(), store(name).clear()]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  };
  const profiles: unknown[] = await store('profiles').getAllKeys();
  if (profiles.length === 0) return;
  const values = await takeAll('values');
  const last = profiles.find((id) => id === values.get('profile')) ?? profiles[0];
  const orLast = (ids: unknown[]): unknown[] => {
    const known = profiles.filter((id) => ids.includes(id));
    return known.length > 0 ? known : [last];
  };

  const matches = await takeAll('matches');
  const ownerOf = (matchId: string): unknown => Object(matches.get(matchId)).profileId ?? last;
  const withMatchAt = (address: string): unknown[] =>
    [...matches].filter(([, match]) => String(Object(match).address).startsWith(address)).map(([id]) => ownerOf(id));
  for (const [id, match] of matches) await store('matches').put(match, `${ownerOf(id)}/${id}`);

  const evenings = await store('evenings').getAll();
  const unfiled = await store('hands').index('unfiled').getAll();
  const whoPlayedIn = (code: string): unknown[] => [
    ...withMatchAt(`#/room/${code}`),
    ...evenings.flatMap((evening) => (evening?.room === code ? evening.holders : [])),
    ...unfiled.flatMap((hand) => (hand.room === code ? hand.profileId : [])),
  ];

  for (const [name, value] of values) {
    if (name.startsWith('room/')) {
      const code = name.slice('room/'.length);
      for (const id of orLast(whoPlayedIn(code))) await store('rooms').put(value, `${id}/${code}`);
    } else if (name === 'device-key') {
      // An unfinished match in a room goes on only with the key that it was played with.
      for (const id of orLast(withMatchAt('#/room/'))) await store('keys').put(value, `${id}/device`);
    } else if (name === 'duel-log') {
      const matchId = String(Object(value).duel).replace(/\/[^/]*$/, '');
      await store('logs').put(value, `${ownerOf(matchId)}/${matchId}`);
    } else await store('values').put(value, name);
  }
}
