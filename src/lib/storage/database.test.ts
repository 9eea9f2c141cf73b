import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB, unwrap } from 'idb';
import { expect, it, onTestFinished, vi } from 'vitest';
import { fillDisk, newDevice } from '../../../tests/support/store-world';
import { BLOCKED_AFTER_MS, DATABASE_NAME, Database, RETRY_MS } from './database';
import { listRules, saveRules } from './house-rules';
import { loadMatch } from './matches';
import { MIGRATIONS } from './migrations';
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
  expect(await hands.unwritten()).toEqual(new Map());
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

function holdTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

function refuseOpening() {
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  return () => open.mockRestore();
}

it('what a full disk kept back is stored with no further write, and the notice ends', async () => {
  const { database, hands, raw, troubles } = await newDevice();
  holdTimeouts();
  const free = fillDisk();
  onTestFinished(free);
  await expect(hands.put('a', 1)).rejects.toThrow('Full');
  await vi.advanceTimersByTimeAsync(3 * RETRY_MS);
  free();
  const recovered = new Promise<void>((resolve) => (database.onRecovered = resolve));
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  await recovered;
  expect(await raw.get('hands', 'a')).toBe(1);
  expect(troubles).toEqual(['full', null]);
});

it('a first open that fails once is not noticed', async () => {
  const { hands } = await newDevice();
  await hands.put('a', 1);
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  const report = vi.fn();
  expect(await new Shelf(new Database(report), 'hands').get('a')).toBe(1);
  expect(report).not.toHaveBeenCalled();
});

it('a store that was refused is opened later, and what waited is laid over what it holds', async () => {
  const { raw, put } = await newDevice();
  await put('values', 'a', { old: true });
  holdTimeouts();
  const allow = refuseOpening();
  const report = vi.fn();
  const database = new Database(report);
  await new Shelf(database, 'values').update('a', (stored) => ({ ...Object(stored), fresh: true }));
  allow();
  const recovered = new Promise<void>((resolve) => (database.onRecovered = resolve));
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  await recovered;
  expect(await raw.get('values', 'a')).toEqual({ old: true, fresh: true });
  expect(report.mock.calls).toEqual([['refused'], [null]]);
});

it('an open that queues behind a blocked upgrade, and so hears nothing, is reported too', async () => {
  await newDevice();
  const frozen = await openDB(DATABASE_NAME);
  const [first, second] = [vi.fn(), vi.fn()];
  void new Shelf(new Database(first, WITH_NOTES), 'hands').get('a');
  await vi.waitFor(() => expect(first).toHaveBeenCalledWith('blocked'));
  holdTimeouts();
  const reading = new Shelf(new Database(second, WITH_NOTES), 'hands').get('a');
  await vi.advanceTimersByTimeAsync(BLOCKED_AFTER_MS);
  expect(second.mock.calls).toEqual([['blocked']]);
  frozen.close();
  await reading;
  expect(second.mock.calls).toEqual([['blocked'], [null]]);
});

it('two tabs that change one set of rules at once each keep their change', async () => {
  const { own } = await newDevice();
  const before = { id: 'r', game: 'mighty', name: 'Friday', options: { a: 1, b: 1 }, savedAt: 1 };
  await saveRules(own('rules'), before);
  await Promise.all([
    saveRules(own('rules'), { ...before, name: 'Saturday', options: { a: 2, b: 1 }, savedAt: 2 }, before),
    saveRules(own('rules'), { ...before, options: { a: 1, b: 3 }, savedAt: 3 }, before),
  ]);
  expect((await listRules(own('rules'))).sets).toMatchObject([{ name: 'Saturday', options: { a: 2, b: 3 } }]);
});

it('a profile can neither read nor remove another’s match', async () => {
  const { own } = await newDevice();
  await own('matches').put('m', 'junk');
  expect(await loadMatch(own('matches', 'own'), 'm')).toBeNull();
  expect(await own('matches', 'own').list()).toEqual(new Map());
  await own('matches', 'own').remove('m');
  expect(await loadMatch(own('matches'), 'm')).toBe('damaged');
});
