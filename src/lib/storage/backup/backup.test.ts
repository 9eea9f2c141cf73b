import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FRIENDS, OWNER, sampleBackup, sampleHistory } from '../../../../scripts/bench/sample-hands';
import { clubsOn } from '../../../../tests/support/club-world';
import { fillDisk, newDevice } from '../../../../tests/support/store-world';
import { Cancelled } from '../database';
import { storeHand } from '../hands';
import { keyOf } from '../history';
import { BACKUP_VERSION, MAX_BACKUP_BYTES, readBackup } from './format';

const HANDS = await sampleHistory(15, Date.UTC(2026, 2, 1, 12));
const IN_ROOM = HANDS.slice(0, 5);
const ALONE = HANDS.slice(10);
const [MINA] = FRIENDS;
const NEWCOMER = { ...OWNER, id: 'new-phone', name: '' };
const MATCH = {
  id: 'open',
  profileId: OWNER.id,
  game: 'mighty',
  savedAt: 1,
  hand: 1,
  length: 5,
  others: [],
  address: '#/table/open',
  data: {},
};

const source = await newDevice();
await source.play(...HANDS);
await source.put('decks', 'owner/deck', { name: '불꽃' });
await source.put('matches', 'owner/open', MATCH);
await source.put('rules', 'owner/friday', { name: '금요일' });
await source.put('values', 'network', { version: 1, ice: ['turn:me:turn-password@example.org'] });
await source.put('rooms', 'owner/12345678', {
  token: 'room-token',
  network: { ice: ['turn:us:room-password@example.org'] },
});
await source.put('values', 'profile', OWNER.id);
await source.put('keys', 'owner/device', 'the private key');
const BACKUP = await source.export({ forMoving: true });

const edited = (change: (backup) => void) => {
  const backup = JSON.parse(BACKUP);
  change(backup);
  return JSON.stringify(backup);
};
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a backup', () => {
  it('for moving brings everything but the private key to a new device, whose blank profile gives way', async () => {
    expect(BACKUP).not.toMatch(/private key|device-key/);
    const device = await newDevice(NEWCOMER);
    expect(await device.import(BACKUP)).toMatchObject({
      value: {
        hands: 15,
        known: 0,
        decks: { added: 1 },
        rules: { added: 1 },
        matches: 1,
        rooms: 1,
        profiles: [{ name: 'Hana' }],
        profileId: OWNER.id,
      },
    });
    const [here, there] = [await device.dump(), await source.dump()];
    delete here.profiles['new-phone'];
    there.keys = {};
    expect(here).toEqual(there);
  });

  it('cannot set the private key', async () => {
    const device = await newDevice();
    await device.import(
      edited((backup) => {
        backup.values['device-key'] = 'planted';
        backup.keys = { 'owner/device': 'planted' };
      }),
    );
    expect(JSON.stringify(await device.dump())).not.toContain('planted');
  });

  it('holds no token or password unless it is for moving, and then says so', async () => {
    const secrets = /room-token|room-password|turn-password/g;
    expect((await source.export({ everyone: true })).match(secrets)).toBeNull();
    expect(BACKUP.match(secrets)).toHaveLength(3);
    expect(JSON.parse(BACKUP).holds).toContain('passwords');
  });

  it('holds one profile, unless it is everyone’s', async () => {
    const device = await newDevice();
    await device.put('profiles', 'owner2', { name: 'Kai' });
    await device.play(ALONE[0], { ...ALONE[1], profileId: 'owner2' });
    for (const store of ['decks', 'rules', 'rooms', 'damaged']) await device.put(store, 'owner2/a', {});
    await device.put('matches', 'owner2/open', { ...MATCH, profileId: 'owner2' });
    const own = await device.export({ forMoving: true });
    expect(own).not.toMatch(/owner2|Kai/);
    expect(JSON.parse(own).hands).toEqual([ALONE[0]]);
    const all = JSON.parse(await device.export({ everyone: true, forMoving: true }));
    const parts = ['profiles', 'hands', 'decks', 'rules', 'rooms', 'damaged', 'matches'];
    expect(parts.map((part) => Object.keys(all[part]).length)).toEqual([2, 2, 1, 1, 1, 1, 1]);
  });

  it('holds the decks, rules, matches and settings that wait in memory, and not what waits to be removed', async () => {
    const unwritten = {
      decks: new Map([
        ['owner/deck', undefined],
        ['owner/new', { name: 'New' }],
      ]),
      rules: new Map([['owner/friday', { name: 'Changed' }]]),
      matches: new Map([['owner/open', { ...MATCH, hand: 2 }]]),
      profiles: new Map([['owner', { name: 'Renamed' }]]),
    };
    const { decks, rules, matches, profiles } = JSON.parse(await source.export({ unwritten }));
    expect(decks).toEqual({ 'owner/new': { name: 'New' } });
    expect([rules['owner/friday'].name, matches['owner/open'].hand, profiles.owner.name]).toEqual([
      'Changed',
      2,
      'Renamed',
    ]);
  });

  it('holds a hand that a full disk kept from being stored', async () => {
    const device = await newDevice();
    const free = fillDisk();
    onTestFinished(free);
    await expect(storeHand(device.hands, OWNER.id, HANDS[0])).rejects.toThrow();
    expect(JSON.parse(await device.export()).hands).toEqual([HANDS[0]]);
  });

  it('carries a damaged record along, apart from the hands', async () => {
    const device = await newDevice();
    await device.put('hands', 'owner/lost/1', 'junk');
    const other = await newDevice();
    expect(await other.import(await device.export())).toMatchObject({ value: { hands: 0 } });
    expect((await other.dump()).damaged).toEqual({ 'owner/lost/1': { value: 'junk' } });
  });
});

describe('merging', () => {
  it('adds only what is new, and changes nothing the second time', async () => {
    const device = await newDevice();
    await device.play(...HANDS.slice(3));
    expect(await device.import(BACKUP)).toMatchObject({ value: { hands: 3, known: 12, profiles: [] } });
    const before = await device.dump();
    expect(await device.import(BACKUP)).toMatchObject({
      value: { hands: 0, known: 15, decks: { added: 0 }, rules: { added: 0 }, matches: 0 },
    });
    expect(await device.dump()).toEqual(before);
  });

  it('counts once a game that the file holds twice', async () => {
    const device = await newDevice();
    await device.import(edited(({ hands }) => hands.push(...hands)));
    expect(await device.tally()).toEqual(await source.tally());
  });

  it('overwrites no game, deck, setting or name with one that is not newer', async () => {
    const before = await source.dump();
    const changed = edited(({ hands, decks, profiles, values }) => {
      hands[0].finishedAt = 5;
      decks['owner/deck'].name = 'Other';
      Object.assign(profiles.owner, { name: 'Other', settings: { sound: false } });
      values.network = 'other';
    });
    expect((await source.import(changed)).ok).toBe(true);
    expect(await source.dump()).toEqual(before);
  });

  it('keeps both games when one hand was finished differently on two devices', async () => {
    const device = await newDevice();
    await device.play(ALONE[0]);
    const other = sampleBackup([{ ...ALONE[0], record: ALONE[1].record, scores: ALONE[1].scores }]);
    expect(await device.import(other)).toMatchObject({ value: { hands: 1 } });
    expect(await device.import(other)).toMatchObject({ value: { hands: 0 } });
    expect((await device.dump()).hands[keyOf(ALONE[0])]).toEqual(ALONE[0]);
    expect(await device.listed()).toHaveLength(2);
  });

  it('revives neither a match that has moved on here, nor one that needs another device’s key', async () => {
    const device = await newDevice();
    await device.play({ ...ALONE[0], matchId: 'open', number: 1 });
    await device.import(
      edited(({ matches }) => (matches.shared = { ...MATCH, id: 'shared', address: '#/room/1/shared' })),
    );
    expect((await device.dump()).matches).toEqual({});
  });

  it('joins a nameless profile that has played once the player says so, and doubles nothing on the way back', async () => {
    const phone = await newDevice(NEWCOMER);
    await phone.play({
      ...ALONE[0],
      profileId: NEWCOMER.id,
      matchId: 'fresh',
      players: ALONE[0].players.with(0, NEWCOMER),
    });
    const before = await phone.dump();
    expect(await phone.import(BACKUP)).toMatchObject({
      value: { maker: { name: 'Hana' }, candidates: [{ id: NEWCOMER.id }] },
    });
    expect(await phone.dump()).toEqual(before);
    expect(await phone.import(BACKUP, { owner: NEWCOMER.id })).toMatchObject({
      value: { hands: 15, profiles: [], profileId: NEWCOMER.id },
    });
    expect(await phone.listed()).toHaveLength(16);
    expect((await phone.dump()).profiles).toMatchObject({ [NEWCOMER.id]: { name: 'Hana', otherIds: [OWNER.id] } });
    const old = await newDevice();
    await old.play(...HANDS);
    expect(await old.import(await phone.export())).toMatchObject({ value: { hands: 1, known: 15, profiles: [] } });
  });

  it.each([
    ['says that it is not theirs', NEWCOMER, { owner: null }],
    ['sat at the same table', { ...MINA, name: '' }, {}],
    ['has its name, but sat at the same table', { ...MINA, name: 'Hana' }, {}],
  ])('keeps apart the profile of someone who %s, and takes none of their settings', async (_, person, answer) => {
    const device = await newDevice(person);
    await device.put('decks', `${person.id}/own`, {});
    expect(await device.import(BACKUP, answer)).toMatchObject({
      value: { profiles: [{ name: 'Hana' }], profileId: person.id },
    });
    expect([(await device.listed()).length, (await device.listed(OWNER.id)).length]).toEqual([0, 15]);
    expect((await device.dump()).values).toEqual({ profile: person.id });
    expect((await device.dump()).rooms).toEqual({});
  });

  it('asks a player of another name, and asks nothing of one who has the backup’s', async () => {
    const [kai, hana] = [await newDevice({ ...NEWCOMER, name: 'Kai' }), await newDevice({ ...NEWCOMER, name: 'hana' })];
    expect(await kai.import(BACKUP)).toMatchObject({ value: { candidates: [{ name: 'Kai' }] } });
    expect(await hana.import(BACKUP)).toMatchObject({ value: { hands: 15, profiles: [], profileId: NEWCOMER.id } });
  });
});

describe('a group’s records', () => {
  const minasOwn = IN_ROOM.slice(0, 2).map((hand) => ({ ...hand, profileId: MINA.id, ownSeats: [1] }));
  const minasScore = IN_ROOM.reduce((sum, { scores }) => sum + scores[1], 0);
  /** As it was sent before there were clubs: a backup of nobody's, with hands alone. */
  const groupFile = async () => {
    const inRooms = JSON.parse(BACKUP).hands.filter(({ room }) => room);
    const hands = inRooms.map((hand) => ({ ...hand, profileId: '', ownSeats: [] }));
    return JSON.stringify({ format: 'pocket-table-backup', version: 3, profile: null, hands });
  };

  it.each([
    ['the group’s file', groupFile],
    ['the group’s file in version 1', async () => JSON.stringify({ ...JSON.parse(await groupFile()), version: 1 })],
    ['a member’s whole backup', async () => BACKUP],
  ])('from %s fill the standings, with each hand counted once', async (_, file) => {
    const device = await newDevice(MINA);
    await device.play(...minasOwn);
    await device.import(await file());
    const member = clubsOn(device, MINA);
    const [{ id }] = await member.collect();
    const minas = Object.entries(await member.standings(id))
      .filter(([scale]) => scale.startsWith('mighty/'))
      .flatMap(([, rows]) => rows.filter(({ person }) => person.id === MINA.id));
    const sum = (part: 'hands' | 'total') => minas.reduce((all, row) => all + row[part], 0);
    expect([sum('hands'), sum('total')]).toEqual([5, minasScore]);
  });

  it('can be taken from a whole backup, with nothing else of it', async () => {
    const device = await newDevice(NEWCOMER);
    expect(await device.import(BACKUP, { groupOnly: true })).toMatchObject({
      value: { hands: 10, decks: { added: 0 }, rules: { added: 0 }, matches: 0, profiles: [], profileId: NEWCOMER.id },
    });
  });

  it('count as the importer’s own only where they sat', async () => {
    const file = await groupFile();
    const jun = await newDevice(FRIENDS[1]);
    await jun.import(file);
    const { all, watched } = await jun.tally();
    expect([all.games, watched.games]).toEqual([5, 5]);
  });
});

describe('a file that an editor has saved again', () => {
  const pretty = JSON.stringify(JSON.parse(BACKUP), null, '\t').replaceAll('\n', '\r\n');
  it.each([
    ['a BOM', `\uFEFF${BACKUP}`],
    ['CRLF and indents', pretty],
    ['UTF-16', utf16(`\uFEFF${pretty}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${BACKUP}`).swap16()],
    ['UTF-16 and no BOM', utf16(BACKUP)],
    ['its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(BACKUP)).reverse()))],
    ['a title line and an end-of-file mark', `My games\n\n${BACKUP}\x1a`],
  ])('reads the same with %s', async (_, content) => {
    const read = await readBackup(new Blob([content]));
    expect(read).toEqual(await readBackup(new Blob([BACKUP])));
    expect(read.ok && read.value.hands).toHaveLength(15);
  });
});

describe('all or nothing', () => {
  const brokenGame = edited(({ hands }) => hands.at(-1).record.moves.pop());
  it.each([
    ['problem_file_empty', ' \n'],
    ['problem_backup_cut_short', BACKUP.slice(0, -10)],
    ['problem_backup_foreign', '{"version":1,"hands":[]}'],
    ['problem_backup_foreign', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff])],
    ['problem_backup_is_game', JSON.stringify(HANDS[0].record)],
    [
      'problem_backup_newer',
      edited((backup) => Object.assign(backup, { version: BACKUP_VERSION + 1, hands: 'another shape' })),
    ],
    ['problem_backup_not_json', BACKUP.replace(',', ',,')],
    ['problem_backup_not_json', BACKUP + BACKUP],
    ['problem_backup_too_deep', BACKUP.replace('"hands":[', `"hands":${'['.repeat(100_000)}`)],
    ['problem_file_encoding', Buffer.from(BACKUP.replace('Hana', 'Zoë'), 'latin1')],
    ['problem_malformed', edited((backup) => delete backup.hands)],
    ['problem_backup_damaged', brokenGame],
  ])('%s changes nothing', async (key, content) => {
    const device = await newDevice(NEWCOMER);
    const before = await device.dump();
    expect(await device.import(content)).toMatchObject({ ok: false, problem: { key } });
    expect(await device.dump()).toEqual(before);
  });

  it('names a cut at any byte as one', async () => {
    const bytes = Buffer.from(BACKUP.trimEnd());
    const property = fc.asyncProperty(fc.integer({ min: 1, max: bytes.length - 1 }), async (length) => {
      const read = await readBackup(new Blob([bytes.subarray(0, length)]));
      expect(read).toEqual({ ok: false, problem: { key: 'problem_backup_cut_short' } });
    });
    await fc.assert(property, { examples: [[bytes.indexOf('불') + 1], [12]] });
  });

  it('never throws, whatever stands in any of its parts', async () => {
    const part = fc.constantFrom(
      'profile',
      'profiles',
      'values',
      'rooms',
      'decks',
      'rules',
      'matches',
      'damaged',
      'hands',
    );
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom('owner', 'owner/x', '__proto__'), fc.jsonValue()),
    );
    const property = fc.asyncProperty(part, junk, async (name, value) => {
      const device = await newDevice();
      const before = await device.dump();
      const { ok } = await device.import(
        edited((backup) => Object.assign(backup, { hands: [ALONE[0]], [name]: value })),
      );
      if (!ok) expect(await device.dump()).toEqual(before);
      expect(device.troubles).toEqual([]);
    });
    await fc.assert(property);
  });

  it('refuses a file over the limit without reading it', async () => {
    const read = await readBackup({ size: MAX_BACKUP_BYTES + 1 } as Blob);
    expect(read).toEqual({ ok: false, problem: { key: 'problem_backup_too_large' } });
  });

  it('takes the rest of a file with a damaged game when told to, and keeps that game aside', async () => {
    const device = await newDevice();
    expect(await device.import(brokenGame, { pastDamage: true })).toMatchObject({ value: { hands: 14, damaged: 1 } });
    await device.import(brokenGame, { pastDamage: true });
    expect(await device.history.countDamaged(OWNER.id)).toBe(1);
  });

  it.each([0, 15, 60])('changes nothing when it is cancelled at step %i of 60', async (step) => {
    const device = await newDevice(NEWCOMER);
    const before = await device.dump();
    const cancel = (done: number) => {
      if (done >= step) throw new Cancelled();
    };
    await expect(device.import(BACKUP, {}, cancel)).rejects.toBeInstanceOf(Cancelled);
    expect(device.troubles).toEqual([]);
    expect(await device.dump()).toEqual(before);
  });

  it.each([0, 3, 20, 36])('changes nothing when the disk fills after %i writes', async (writes) => {
    const device = await newDevice(NEWCOMER);
    const before = await device.dump();
    onTestFinished(fillDisk(writes));
    await expect(device.import(BACKUP)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(await device.dump()).toEqual(before);
  });
});
