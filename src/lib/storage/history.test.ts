import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OWNER, sampleHistory } from '../../../scripts/bench/sample-hands';
import { fillDisk, newDevice } from '../../../tests/support/store-world';
import { storeHand } from './hands';
import { keyOf } from './history';

/** The latest first. */
const HANDS = await sampleHistory(60, Date.UTC(2026, 2, 1, 12));
const [FIRST, SECOND, THIRD] = HANDS;

async function deviceWith(hands = HANDS) {
  const device = await newDevice();
  await device.play(...hands);
  return device;
}

describe('listing', () => {
  it('pages through every game and company together, the latest first, even where times are equal', async () => {
    const hands = HANDS.map((hand, index) => ({ ...hand, finishedAt: 1000 * Math.floor((60 - index) / 4) }));
    const { history, lists } = await deviceWith(hands);
    const all = await lists();
    expect(all.length).toBeGreaterThan(3);
    const seen = await history.page(OWNER.id, all, 7);
    for (let page; (page = await history.page(OWNER.id, all, 7, seen.at(-1))).length > 0;) seen.push(...page);
    expect(seen.map(keyOf).sort()).toEqual(hands.map(keyOf).sort());
    expect(seen.map(({ finishedAt }) => finishedAt)).toEqual(hands.map(({ finishedAt }) => finishedAt));
  });

  it('lists the games with one friend', async () => {
    const { history } = await deviceWith();
    const listed = await history.page(OWNER.id, ['mighty/with/jun'], 100);
    expect(listed.map(keyOf)).toEqual(HANDS.filter(({ players }) => players[2]?.id === 'jun').map(keyOf));
    expect(listed).toHaveLength(15);
  });

  it('reads only the hands on the page, and none for the totals', async () => {
    const { history, lists } = await deviceWith();
    const reads = (['get', 'getAll', 'openCursor'] as const).map((name) => vi.spyOn(IDBObjectStore.prototype, name));
    onTestFinished(() => void vi.restoreAllMocks());
    await history.catchUp();
    await history.page(OWNER.id, await lists(), 5);
    const ofHands = reads.map((spy) => spy.mock.contexts.filter(({ name }) => name === 'hands').length);
    expect(ofHands).toEqual([5, 0, 0]);
  });

  it('keeps each profile to itself', async () => {
    const device = await deviceWith([FIRST, { ...SECOND, profileId: 'owner2' }]);
    await device.put('decks', 'owner/a', 1);
    await device.put('decks', 'owner2/a', 2);
    await device.put('rules', 'owner/a', 1);
    await device.put('rules', 'owner2/a', 2);
    await device.put('matches', 'owner/mine', { profileId: 'owner' });
    await device.put('matches', 'owner2/theirs', { profileId: 'owner2' });
    await device.history.removeProfile('owner');
    expect(await device.listed()).toEqual([]);
    expect(await device.listed('owner2')).toMatchObject([{ number: SECOND.number }]);
    const { decks, rules, matches, profiles } = await device.dump();
    expect(rules).toEqual({ 'owner2/a': 2 });
    expect([decks, matches, profiles].map(Object.keys)).toEqual([['owner2/a'], ['owner2/theirs'], []]);
  });
});

describe('the totals', () => {
  it('add up the scores', async () => {
    const { all } = await (await deviceWith()).tally();
    expect(all).toMatchObject({ games: 60, score: HANDS.reduce((sum, { scores }) => sum + scores[0], 0) });
  });

  it('are, after any storing, storing again, deleting and undoing, those of the hands that are left', async () => {
    const steps = fc.array(fc.tuple(fc.constantFrom('play', 'delete', 'undo'), fc.nat(11)), {
      size: 'medium',
      maxLength: 25,
    });
    const property = fc.asyncProperty(steps, async (taken) => {
      const device = await newDevice();
      const left = new Set<number>();
      for (const [action, index] of taken) {
        if (action === 'play') await device.play(HANDS[index]);
        else {
          const removed = await device.history.remove([keyOf(HANDS[index])]);
          if (action === 'undo') await device.history.restore(removed);
        }
        if (action === 'play') left.add(index);
        if (action === 'delete') left.delete(index);
      }
      const expected = await deviceWith([...left].map((index) => HANDS[index]));
      expect(await device.dump()).toEqual(await expected.dump());
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it('go with everything else when all is deleted', async () => {
    const device = await deviceWith();
    await device.history.removeAll(OWNER.id);
    expect(await device.dump()).toEqual(await (await newDevice()).dump());
  });

  it('are left whole by a disk that fills during the filing, which is done later', async () => {
    const device = await deviceWith([FIRST]);
    await storeHand(device.hands, OWNER.id, SECOND);
    const free = fillDisk(2);
    onTestFinished(free);
    await expect(device.history.catchUp()).rejects.toThrow('Full');
    expect([(await device.listed()).length, (await device.tally()).all.games]).toEqual([1, 1]);
    free();
    await device.history.catchUp();
    expect((await device.tally()).all.games).toBe(2);
  });
});

describe('damage', () => {
  it.each([
    ['an illegal move', { record: { ...SECOND.record, moves: ['SA', ...SECOND.record.moves] } }],
    ['moves that stop short', { record: { ...SECOND.record, moves: SECOND.record.moves.slice(0, -1) } }],
    ['scores that the moves do not give', { scores: [99, 0, 0, 0, 0] }],
    ['a missing player', { players: SECOND.players.slice(1) }],
    ['an impossible date', { finishedAt: 1e18 }],
  ])('a hand with %s is set aside, and the rest opens', async (_, fault) => {
    const device = await deviceWith([FIRST, { ...SECOND, ...fault }, THIRD]);
    expect((await device.listed()).map(keyOf)).toEqual([FIRST, THIRD].map(keyOf));
    expect((await device.dump()).damaged).toMatchObject({ [keyOf(SECOND)]: { value: fault } });
    expect(await device.history.countDamaged('owner')).toBe(1);
  });

  it('a hand that is damaged after it was filed leaves the list and the totals', async () => {
    const device = await deviceWith([FIRST, SECOND]);
    await device.put('hands', keyOf(SECOND), 'junk');
    expect((await device.listed()).map(keyOf)).toEqual([keyOf(FIRST)]);
    expect((await device.tally()).all).toMatchObject({ games: 1, score: FIRST.scores[0] });
    expect((await device.dump()).damaged).toEqual({ [keyOf(SECOND)]: { value: 'junk' } });
  });

  it('is reported to its own profile only, and another cannot discard it', async () => {
    const device = await deviceWith([{ ...FIRST, scores: [] }]);
    await device.put('profiles', 'other', {});
    expect(await device.history.countDamaged('other')).toBe(0);
    await device.history.discardDamaged('other');
    expect(await device.history.countDamaged('owner')).toBe(1);
    await device.history.discardDamaged('owner');
    expect(await device.history.countDamaged('owner')).toBe(0);
  });

  it('a stray value and a hand with no entry are found by the audit', async () => {
    const device = await deviceWith([FIRST]);
    expect(await device.history.audit()).toBe(false);
    await device.put('hands', 'stray', null);
    await device.put('hands', keyOf(SECOND), SECOND);
    expect(await device.history.audit()).toBe(true);
    expect([(await device.listed()).length, await device.history.countDamaged('owner')]).toEqual([2, 1]);
  });

  it.each(['entries', 'totals', 'evenings'])('damaged %s are made again from the hands', async (store) => {
    const device = await deviceWith(HANDS.slice(0, 12));
    const before = await device.dump();
    for (const [key, value] of Object.entries(before[store]))
      await device.put(store, key, { ...(value as object), players: 0, people: 0 });
    await device.listed();
    await device.history.evenings();
    expect(await device.dump()).toEqual(before);
  });
});
