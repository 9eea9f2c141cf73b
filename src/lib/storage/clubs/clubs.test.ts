import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FRONT_PAGE, shortDigest, type Change } from '$lib/club/lines';
import { linking } from '$lib/club/roster';
import { ALL_TIME } from '$lib/club/seasons';
import { handsOn, sumOf, sumSheet } from '$lib/club/sheet';
import { seededRandom, shuffled } from '$lib/core/random';
import { PRESETS } from '$lib/games/mighty/presets';
import { SAMPLE_CLUB, padHand, sampleLedger } from '../../../../scripts/bench/sample-club';
import { FRIENDS, OWNER } from '../../../../scripts/bench/sample-hands';
import { clubsOn, newMember } from '../../../../tests/support/club-world';
import { fillDisk, newDevice } from '../../../../tests/support/store-world';
import { Clubs, NotStored } from './clubs';

const { id: CLUB, key: KEY } = SAMPLE_CLUB;
const PEOPLE = [...'abcde'];
const SHEETS = ['one', 'two'].map((name) => shortDigest(name));
const LEDGER = sampleLedger(60, 8, Date.UTC(2026, 2, 1));
const dating = (page: string, day: string): Change => ({ page, kind: 'day', subject: '', value: { day, at: 0 } });
const hand = (order: number, seed: number, page = SHEETS[0]) => padHand(page, order, PEOPLE, seededRandom(seed));

const anyPerson = fc.constantFrom(...PEOPLE, 'f');
const anySheet = fc.constantFrom(...SHEETS);
const anyDay = fc.constantFrom('2026-01-01', '2026-02-01', '2026-03-01');
const front = (kind: string, subject: fc.Arbitrary<string>, value: fc.Arbitrary<unknown>) =>
  fc.record({ page: fc.constant(FRONT_PAGE), kind: fc.constant(kind), subject, value: fc.option(value) });
const anyChange = fc.oneof(
  fc.tuple(anySheet, anyDay).map(([page, day]) => dating(page, day)),
  fc
    .tuple(anySheet, fc.nat(2), fc.nat(), fc.constantFrom(PRESETS.standard, PRESETS.nts))
    .map(([page, order, seed, options]) => padHand(page, order, PEOPLE, seededRandom(seed), options)),
  fc.tuple(anySheet, fc.nat(2)).map(([page, order]) => ({ ...hand(order, 0, page), value: null })),
  fc.record({ page: anySheet, kind: fc.constant('recast'), subject: anyPerson, value: fc.option(anyPerson) }),
  front('link', anyPerson, anyPerson),
  front('person', anyPerson, fc.record({ name: fc.string({ maxLength: 3 }), avatar: fc.constant('fox') })),
  front(
    'season',
    fc.constant('s'),
    fc.record({ name: fc.constant('S'), from: anyDay, to: fc.option(anyDay), least: fc.nat(3) }),
  ),
) as fc.Arbitrary<Change>;

describe('merging', () => {
  it('gives the same ledger and the same standings, in any order and any number of times', async () => {
    const phone = fc.nat(2);
    const steps = fc.array(fc.tuple(phone, fc.oneof(anyChange, anyChange, anyChange, phone), fc.nat(3)), {
      maxLength: 30,
      size: 'max',
    });
    const property = fc.asyncProperty(steps, fc.nat(), async (happenings, seed) => {
      const start = [...LEDGER.slice(0, 1)];
      const phones = [await newMember(start), await newMember(start), await newMember(start)];
      await phones[0].write([dating(SHEETS[0], '2026-02-01'), hand(0, seed)]);
      for (const [index, step, at] of happenings) {
        if (typeof step === 'number') await phones[index].clubs.merge(CLUB, await phones[step].lines());
        else await phones[index].write([step], at);
      }
      const all = (await Promise.all(phones.map((one) => one.lines()))).flat();
      const atOnce = await newMember();
      await atOnce.clubs.merge(CLUB, all);
      const random = seededRandom(seed);
      for (const one of phones) {
        const left = shuffled([...all, ...all.slice(0, 5)], random);
        while (left.length > 0) await one.clubs.merge(CLUB, left.splice(0, 1 + random(12)));
        expect(await one.dump()).toEqual(await atOnce.dump());
        expect(await one.standings()).toEqual(await atOnce.standings());
      }
      expect(await atOnce.sums()).toEqual(sumOf((await atOnce.pages()).flatMap((page) => sumSheet(page) ?? [])));
      for (const rows of Object.values(await atOnce.standings())) {
        expect(rows.reduce((sum, { total }) => sum + total, 0)).toBe(0);
      }
    });
    await fc.assert(property, { numRuns: 20 });
  });

  it('keeps both of two corrections made at once, and lets the same one stand on each phone', async () => {
    const [hana, mina] = [await newMember(), await newMember([], FRIENDS[0])];
    await mina.clubs.merge(CLUB, await hana.write([dating(SHEETS[0], '2026-01-01'), hand(1, 1)]));
    const [hers, his] = [await hana.write([hand(1, 2)], 10), await mina.write([hand(1, 3)], 20)];
    await hana.clubs.merge(CLUB, his);
    await mina.clubs.merge(CLUB, hers);
    for (const phone of [hana, mina]) {
      const [page] = await phone.pages();
      expect(page.past('hand', 'hand-1').map(({ line }) => line.by!.name)).toEqual(['Hana', 'Hana', '민아']);
      expect(handsOn(page)).toMatchObject([hand(1, 3).value!]);
    }
  });
});

describe('a correction', () => {
  it('stands over what it corrects even from a phone whose clock is behind, and can be undone and done again', async () => {
    const phone = await newMember();
    await phone.write([dating(SHEETS[0], '2026-01-01'), hand(1, 1)], 5000);
    const before = await phone.sums();
    const undo = async () => {
      const [page] = await phone.pages();
      await phone.write([page.undoing(page.past('hand', 'hand-1').at(-1)!)]);
      return phone.sums();
    };
    await phone.write([hand(1, 2)], 1);
    const after = await phone.sums();
    expect(after).not.toEqual(before);
    expect([await undo(), await undo()]).toEqual([before, after]);
    await phone.write([{ ...hand(1, 2), value: null }]);
    expect([await phone.sums(), await undo()]).toEqual([{}, after]);
  });

  it('that changes nothing writes nothing', async () => {
    const phone = await newMember();
    await phone.write([hand(1, 1)]);
    expect(await phone.write([hand(1, 1)], 2)).toEqual([]);
  });

  it('is refused if the hand is impossible or the club is gone, and none of it is stored on a full disk', async () => {
    const phone = await newMember(LEDGER);
    const before = await phone.dump();
    const twice = padHand(SHEETS[0], 1, [...'aabcd'], seededRandom(1));
    await expect(phone.write([dating(SHEETS[0], '2026-01-01'), twice])).rejects.toThrow(NotStored);
    await expect(phone.clubs.change('gone', [hand(1, 1)], { by: OWNER, at: 1 })).rejects.toThrow(NotStored);
    onTestFinished(fillDisk(2));
    await expect(phone.write([dating(SHEETS[0], '2026-01-01'), hand(1, 1)])).rejects.toThrow('Full');
    expect(await phone.dump()).toEqual(before);
  });
});

describe('standings', () => {
  const totals = async (phone, span = ALL_TIME) =>
    Object.values<[]>(await phone.standings(CLUB, span)).map((rows) =>
      Object.fromEntries(rows.map(({ person, hands }) => [person['id'], hands])),
    );

  it('keep scales apart, and count for a season only its own days', async () => {
    const phone = await newMember();
    const season = { name: 'Spring', from: '2026-02-01', to: '2026-02-28', least: 0 };
    await phone.write([dating(SHEETS[0], '2026-01-31'), hand(1, 1), dating(SHEETS[1], '2026-02-28')]);
    await phone.write([hand(1, 1, SHEETS[1]), padHand(SHEETS[1], 2, PEOPLE, seededRandom(1), PRESETS.nts)]);
    await phone.write([{ page: FRONT_PAGE, kind: 'season', subject: 'spring', value: season }]);
    expect(await totals(phone)).toMatchObject([{ a: 2 }, { a: 1 }]);
    expect(await totals(phone, season)).toMatchObject([{ a: 1 }, { a: 1 }]);
    await phone.write([dating(SHEETS[0], '2026-02-01')]);
    expect(await totals(phone, season)).toMatchObject([{ a: 2 }, { a: 1 }]);
  });

  it('follow a merge, its parting, and a split by evenings', async () => {
    const phone = await newMember();
    const renamed = padHand(SHEETS[1], 1, [...'xbcde'], seededRandom(1));
    await phone.write([dating(SHEETS[0], '2026-01-01'), hand(1, 1), dating(SHEETS[1], '2026-01-08'), renamed]);
    await phone.write([linking('x', 'a')]);
    expect(await totals(phone)).toEqual([{ a: 2, b: 2, c: 2, d: 2, e: 2 }]);
    await phone.write([
      ...(await phone.roster()).parting('x'),
      { page: SHEETS[1], kind: 'recast', subject: 'b', value: 'y' },
    ]);
    expect(await totals(phone)).toEqual([{ a: 1, x: 1, b: 1, y: 1, c: 2, d: 2, e: 2 }]);
  });

  it.each(['total', 'bucket', 'sheet', 'size'])('are made again when a stored %s is damaged', async (kind) => {
    const [phone, sound] = [await newMember(LEDGER), await newMember(LEDGER)];
    for (const key of Object.keys((await phone.dump()).clubSums)) {
      if (key.split('/')[2] === kind) await phone.put('clubSums', key, 'junk');
    }
    for (const one of [phone, sound]) {
      await one.clubs.read(CLUB, (book) => Promise.all([book.total(ALL_TIME), book.sheets(ALL_TIME), book.buckets()]));
      await one.write([dating(SHEETS[0], '2026-01-01'), hand(1, 1)]);
    }
    expect(await phone.dump()).toEqual(await sound.dump());
  });

  it('are mended from another member’s copy when a page is damaged', async () => {
    const [phone, sound] = [await newMember(LEDGER), await newMember(LEDGER)];
    await phone.put('clubs', `owner/page/${CLUB}/${LEDGER.at(-1)!.page}`, 'junk');
    await phone.clubs.merge(CLUB, await sound.lines());
    expect(await phone.standings()).toEqual(await sound.standings());
  });
});

describe('a backup', () => {
  it('holds the ledger, and its key only for a move', async () => {
    const old = await newMember(LEDGER);
    expect(await old.export()).not.toContain(KEY);
    const fresh = clubsOn(await newDevice(null));
    expect(await fresh.import(await old.export())).toMatchObject({ value: { clubs: 1 } });
    expect(await fresh.standings()).toEqual(await old.standings());
    expect(await fresh.clubs.list()).toMatchObject([{ card: { key: null } }]);
    expect(await fresh.import(await old.export({ forMoving: true }))).toMatchObject({ value: { clubs: 0 } });
    expect((await fresh.dump()).clubs).toEqual((await old.dump()).clubs);
  });

  it('with an impossible hand in its ledger is refused, unless the rest is asked for', async () => {
    const file = (await (await newMember(LEDGER)).export()).replace(/"points":\d+/, '"points":21');
    const fresh = clubsOn(await newDevice(null));
    expect(await fresh.import(file)).toMatchObject({ problem: { key: 'problem_backup_damaged' } });
    expect(await fresh.clubs.list()).toEqual([]);
    await fresh.import(file, { pastDamage: true });
    expect(await fresh.lines()).toHaveLength(LEDGER.length - 1);
  });

  it('gives no ledger to one who takes only its room games', async () => {
    const other = clubsOn(await newDevice(FRIENDS[0]), FRIENDS[0]);
    await other.import(await (await newMember(LEDGER)).export(), { groupOnly: true });
    expect((await other.dump()).clubs).toEqual({});
  });
});

it('a club is its profile’s alone, and goes with it', async () => {
  const phone = await newMember(LEDGER);
  expect(await new Clubs(phone.database, 'other').list()).toEqual([]);
  await phone.history.removeProfile(OWNER.id);
  expect(await phone.dump()).toMatchObject({ clubs: {}, clubSums: {} });
  expect(JSON.stringify(await phone.dump())).not.toContain(CLUB);
});
