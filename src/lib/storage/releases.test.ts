import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { standingsOf } from '$lib/analysis/groups';
import { openShared, parseLinkCode } from '$lib/records/shared-game';
import { OWNER } from '../../../scripts/bench/sample-hands';
import { newDevice } from '../../../tests/support/store-world';
import { BACKUP_VERSION } from './backup/format';
import { DATABASE_NAME, MIGRATIONS } from './database';
import { listDecks } from './decks';
import { listRules } from './house-rules';
import { listMatches } from './matches';
import { listProfiles } from './profiles';
import { Shelf } from './shelf';

const fixture = (name: string) => readFileSync(`tests/fixtures/store-${name}.json`, 'utf8');
const upTo = (latest: number) => Array.from({ length: latest }, (_, index) => index + 1);

/** Lays the database out as its release did, without today's migrations. */
async function plant({ version, stores }) {
  const database = await openDB(DATABASE_NAME, version, {
    upgrade(opened) {
      for (const name of Object.keys(stores)) {
        const store = opened.createObjectStore(name);
        for (const { name: index, keyPath, multiEntry } of stores[name].indexes)
          store.createIndex(index, keyPath, { multiEntry });
        for (const [key, value] of Object.entries(stores[name].values)) void store.put(value, key);
      }
    },
  });
  database.close();
}

async function expectEverything(device: Awaited<ReturnType<typeof newDevice>>, version: number) {
  const shelf = (name) => new Shelf(device.database, name);
  await device.history.catchUp();
  expect(await device.history.countDamaged()).toBe(0);
  expect((await device.listed()).map(({ matchId }) => matchId)).toEqual([
    'latest',
    'duel',
    'alone',
    ...Array(5).fill('evening'),
  ]);
  expect((await device.tally()).all).toMatchObject({ games: 8, score: 18 });
  expect(standingsOf(await device.history.evenings(), 'mighty')).toHaveLength(5);
  expect(await listProfiles(shelf('profiles'))).toMatchObject([{ id: OWNER.id, name: 'Hana' }]);
  expect(await listMatches(shelf('matches'), OWNER.id)).toMatchObject([{ id: 'open' }]);
  expect(await listDecks(shelf('decks'), OWNER.id)).toMatchObject({ decks: [{ name: '불꽃' }] });
  expect(await listRules(shelf('rules'), OWNER.id)).toMatchObject({
    sets: version < 2 ? [] : [{ game: 'mighty', name: '금요일', options: { lowestBid: 14 } }],
    unreadable: 0,
  });
}

describe('what each release stored still opens', () => {
  it.each(upTo(MIGRATIONS.length))('database version %i', async (version) => {
    await expectEverything(await newDevice(null, () => plant(JSON.parse(fixture(`database-v${version}`)))), version);
  });

  it.each(upTo(BACKUP_VERSION))('backup version %i', async (version) => {
    const device = await newDevice(null);
    expect((await device.import(fixture(`backup-v${version}`))).ok).toBe(true);
    await expectEverything(device, version);
  });

  it.each(JSON.parse(fixture('links-v1')))('link version 1, to the scores $scores', async ({ code, scores }) => {
    const record = parseLinkCode(code);
    const shared = record.ok ? await openShared(record.value) : record;
    expect(shared.ok && shared.value.replay.game.outcome(shared.value.replay.state)).toEqual({ scores, played: true });
  });
});
