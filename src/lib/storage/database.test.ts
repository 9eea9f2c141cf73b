import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB, unwrap } from 'idb';
import { expect, it, onTestFinished, vi } from 'vitest';
import { fillDisk, newDevice } from '../../../tests/support/store-world';
import { DATABASE_NAME, Database, MIGRATIONS } from './database';
import { listProfiles } from './profiles';
import { Shelf } from './shelf';

const WITH_NOTES: typeof MIGRATIONS = [...MIGRATIONS, (database) => void database.createObjectStore('notes')];

it('a full disk is reported, and what waited is stored with the next write to any shelf', async () => {
  const { database, hands, raw, troubles } = await newDevice();
  const free = fillDisk();
  onTestFinished(free);
  await expect(hands.put('a', 1)).rejects.toThrow('Full');
  expect(troubles).toEqual(['full']);
  expect(await hands.get('a')).toBe(1);
  expect(await raw.get('hands', 'a')).toBeUndefined();

  free();
  await new Shelf(database, 'values').put('b', 2);
  expect(await raw.get('hands', 'a')).toBe(1);
  expect(hands.unwritten).toEqual([]);
});

it.each([
  ['with a close event', (raw) => forceCloseDatabase(unwrap(raw) as never)],
  ['without a word', (raw) => raw.close()],
])('a connection that is lost %s is opened again, unnoticed', async (_, lose) => {
  const { hands, raw, troubles } = await newDevice();
  await hands.put('a', 1);
  lose(raw);
  await hands.put('b', 2);
  expect(Object.fromEntries(await hands.list())).toEqual({ a: 1, b: 2 });
  expect(troubles).toEqual([]);
});

it('an upgrade that a frozen tab blocks is reported, and goes through with the data once that tab closes', async () => {
  const { hands } = await newDevice();
  await hands.put('a', 1);
  const frozen = await openDB(DATABASE_NAME);
  const report = vi.fn();
  const reading = new Shelf(new Database(report, WITH_NOTES), 'hands').get('a');
  await vi.waitFor(() => expect(report.mock.calls).toEqual([['blocked']]));
  frozen.close();
  expect(await reading).toBe(1);
  expect(report.mock.calls).toEqual([['blocked'], [null]]);
});

it('a running tab gives way to an upgrade, and then refuses to write and says why', async () => {
  const older = await newDevice();
  const report = vi.fn();
  const stores = await new Database(report, WITH_NOTES).use(async (opened) => [...opened.objectStoreNames]);
  expect(stores).toContain('notes');
  expect(report).not.toHaveBeenCalled();
  await expect(older.hands.put('a', 1)).rejects.toThrow();
  expect(older.troubles).toEqual(['newer']);
});

it.each([null, 'junk', { name: 7, settings: { sound: 'loud' } }])(
  'a profile damaged to %j keeps its id',
  async (junk) => {
    const { database, put } = await newDevice(null);
    await put('profiles', 'someone', junk);
    expect(await listProfiles(new Shelf(database, 'profiles'))).toMatchObject([
      { id: 'someone', name: '', settings: { sound: true } },
    ]);
  },
);

it('a saved match, which holds promises and votes, is on the disk before its write settles', async () => {
  const { database } = await newDevice();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  onTestFinished(() => transaction.mockRestore());
  await new Shelf(database, 'matches').put('match', { promised: 3 });
  expect(transaction.mock.calls).toEqual([['matches', 'readwrite', { durability: 'strict' }]]);
});
