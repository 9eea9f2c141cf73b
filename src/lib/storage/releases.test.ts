import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readDrills } from '$lib/practice/drills';
import { storedReview } from '$lib/practice/reviews';
import { challengeIds, readSet, timesBegun } from '$lib/practice/sets';
import { replay, type Replay } from '$lib/records/replay';
import { openShared, parseLinkCode } from '$lib/records/shared-game';
import { OWNER } from '../../../scripts/bench/sample-hands';
import { clubsOn } from '../../../tests/support/club-world';
import { fillDisk, newDevice } from '../../../tests/support/store-world';
import { BACKUP_VERSION } from './backup/format';
import { DATABASE_NAME } from './database';
import { listDecks } from './decks';
import { listRules } from './house-rules';
import type { Filed } from './ledger';
import { listMatches } from './matches';
import { MIGRATIONS } from './migrations';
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
  expect(await device.history.countDamaged(OWNER.id)).toBe(0);
  expect((await device.listed()).map(({ matchId }) => matchId)).toEqual([
    'latest',
    'duel',
    'alone',
    ...Array(5).fill('evening'),
  ]);
  expect((await device.tally()).all).toMatchObject({ games: 8, score: 18 });
  const member = clubsOn(device);
  const [club, ...others] = await member.collect();
  const standings = Object.values(await member.standings(club.id)).flat();
  expect([others, club.front.value('name')]).toEqual([[], version < 4 ? null : 'Friday Mighty']);
  // Five hands in a room among five people, and from version 4 three more from a pad.
  expect(standings.reduce((sum, { played }) => sum + played.games, 0)).toBe(version < 4 ? 25 : 40);
  expect(await listProfiles(shelf('profiles'))).toMatchObject([{ id: OWNER.id, name: 'Hana', avatar: 'fox' }]);
  expect(await listMatches(device.own('matches'), OWNER.id)).toMatchObject([{ id: 'open' }]);
  expect(await listDecks(device.own('decks'))).toMatchObject({ decks: [{ name: '불꽃' }] });
  expect(await listRules(device.own('rules'))).toMatchObject({
    sets: version < 2 ? [] : [{ game: 'mighty', name: '금요일', options: { lowestBid: 14 } }],
    unreadable: 0,
  });
  expect([...(await device.own('rooms').list()).keys()]).toEqual(version < 3 ? [] : ['32443799']);
  if (version >= 4) await expectPractice(device);
}

async function expectPractice({ own, history }: Awaited<ReturnType<typeof newDevice>>) {
  const shelf = own('practice');
  const first = [{ helped: false }, null, null, null, null];
  expect(await readSet(shelf, 'daily-2026-03-08')).toMatchObject({ own: first, pars: first });
  expect(await timesBegun(shelf, 'daily-2026-03-08-1')).toBe(1);
  const [challenge] = await challengeIds(shelf);
  expect(await readSet(shelf, challenge)).toMatchObject({ own: [null, null], rivals: [{ name: '민아' }] });
  expect(await readDrills(shelf)).toMatchObject([{ skill: 'declaring', due: '2026-03-09' }]);
  const { hand } = (await history.hand('owner/alone/1')) as Filed;
  const { value: played } = (await replay(hand.record)) as { value: Replay };
  expect((await storedReview(shelf, hand, played, 0))?.at(0)).toMatchObject({ skill: 'bidding' });
}

describe('what each release stored still opens', () => {
  it.each(upTo(MIGRATIONS.length))('database version %i', async (version) => {
    await expectEverything(await newDevice(null, () => plant(JSON.parse(fixture(`database-v${version}`)))), version);
  });

  it('what the profiles shared in database version 2 goes to those who used it', async () => {
    const old = JSON.parse(fixture('database-v2'));
    const { profiles, values, matches, evenings } = old.stores;
    const played = Object.keys(evenings.values)[0].split('/')[0];
    Object.assign(profiles.values, { last: {}, seated: {} });
    matches.values.shared = { profileId: 'seated', address: '#/room/22222222/shared' };
    matches.values.broken = 'junk';
    values.values = {
      profile: 'last',
      network: 'settings',
      'device-key': 'key',
      'duel-log': { duel: 'open/0' },
      [`room/${played}`]: 'played',
      'room/22222222': 'seated',
      'room/33333333': 'unused',
    };
    const stores = await (await newDevice(null, () => plant(old))).dump();
    expect(stores.values).toEqual({ profile: 'last', network: 'settings' });
    expect(stores.rooms).toEqual({
      [`owner/${played}`]: 'played',
      'seated/22222222': 'seated',
      'last/33333333': 'unused',
    });
    expect(stores.keys).toEqual({ 'seated/device': 'key' });
    expect(stores.logs).toEqual({ 'owner/open': { duel: 'open/0' } });
    expect(stores.matches).toEqual({
      'owner/open': matches.values.open,
      'seated/shared': matches.values.shared,
      'last/broken': 'junk',
    });
  });

  it('an upgrade that fails half-way leaves the old database whole', async () => {
    const old = JSON.parse(fixture('database-v2'));
    await newDevice(null, async () => {
      await plant(old);
      onTestFinished(fillDisk());
    });
    const left = await openDB(DATABASE_NAME);
    expect([left.version, await left.getAll('matches')]).toEqual([2, Object.values(old.stores.matches.values)]);
  });

  it('the rooms and network settings in a backup of version 2 go to its maker', async () => {
    const device = await newDevice(null);
    const values = { network: 'settings', 'room/12345678': 'room' };
    await device.import(JSON.stringify({ ...JSON.parse(fixture('backup-v2')), values }));
    expect(await device.dump()).toMatchObject({ values: { network: 'settings' }, rooms: { 'owner/12345678': 'room' } });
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
