import { describe, expect, it } from 'vitest';
import { makeRoomWorld, termsOf } from '../../../tests/support/room-world';
import { freeAvatar } from './avatars';
import type { OpenRoom } from './snapshot';

async function playing(people: number, length = 1) {
  const world = await makeRoomWorld(1, length);
  const phones = await world.gather(people);
  phones[0].does.start();
  await world.until(() => phones.every(({ table }) => table?.view), 1000);
  async function latecomer() {
    const late = world.phone('L');
    await world.until(() => late.sees.tables?.length, 2000);
    await late.does.sitting.enter(late.sees.tables[0].setup.id, { memberId: null });
    await world.until(() => late.table?.joining.length, 3000);
    return late;
  }
  const playHand = (players = phones) =>
    world.playUntil(players, () => players.every(({ table }) => table!.result?.played));
  return { world, phones, latecomer, playHand, id: phones[0].table!.matchId };
}

async function duelling() {
  const world = await makeRoomWorld();
  const phones = await world.gather(3);
  for (const { does } of phones.slice(0, 2)) does.matchmaker.ask(await termsOf('duel'));
  await world.until(() => phones[1].table?.view, 2000);
  return { world, phones };
}

describe('a latecomer', () => {
  it.each(['A', 'L'])('who took a seat in the last hand is in when %s plays again', async (name) => {
    const { world, phones, latecomer, playHand } = await playing(2);
    const all = [...phones, await latecomer()];
    await playHand(all);
    await world.pass(100);
    all.find((phone) => phone.name === name)!.does.matchmaker.playAgain();
    await world.pass(1000);
    expect(all.map(({ table }) => [table!.ended, table!.ownSeats])).toEqual([0, 1, 2].map((seat) => [null, [seat]]));
  });

  it.each(['cancels', 'stops watching', 'leaves the room', 'is removed'])('who %s is not dealt in', async (how) => {
    const { world, phones, latecomer, playHand } = await playing(2, 3);
    const late = await latecomer();
    if (how === 'cancels') late.does.sitting.ask(null);
    if (how === 'stops watching') late.does.sitting.leave();
    if (how === 'leaves the room') late.room.leave();
    if (how === 'is removed') phones[0].does.remove(late.id);
    await world.pass(500);
    expect(phones[1].table!.joining).toEqual([]);
    await playHand();
    phones[0].sees.table!.next();
    await world.until(() => !phones[1].table!.result, 1000);
    expect(phones[1].table!.members.map(({ name }) => name)).not.toContain('L');
  });

  it('may ask again after cancelling, and cancel after a reload', async () => {
    const { world, phones, latecomer } = await playing(2, 3);
    const late = await latecomer();
    for (const request of [null, { memberId: null }]) {
      late.does.sitting.ask(request);
      await world.pass(500);
      expect(late.table!.joining).toHaveLength(request ? 1 : 0);
    }
    late.room.close();
    const back = world.phone('L');
    await world.until(() => back.sees.seatRequest, 5000);
    back.does.sitting.ask(null);
    await world.pass(500);
    expect(phones[1].table!.joining).toEqual([]);
  });
});

describe('a table that loses its host', () => {
  it("keeps a replaced bot's column when a hand is voided", async () => {
    const { world, phones, latecomer, playHand, id } = await playing(2, 3);
    const late = await latecomer();
    await playHand();
    phones[0].sees.table!.next();
    await world.until(() => late.table!.ownSeats.length, 1000);
    const { members, sheet } = late.table!;
    for (const { room } of phones) room.close();
    await world.until(() => late.table!.trouble?.kind === 'noMajority', 15_000);
    expect(late.table!.trouble).toMatchObject({ midHand: true });
    late.sees.table!.voidHand();
    await world.until(() => late.table!.matchId !== id && late.table!.view, 10_000);
    expect(members).toHaveLength(6);
    expect(late.table).toMatchObject({ members, sheet });
  });

  it('has no hand to void between hands, and goes on with every score', async () => {
    const { world, phones, playHand, id } = await playing(2, 3);
    const [host, guest] = phones;
    await playHand();
    const { sheet } = guest.table!;
    host.room.close();
    await world.until(() => guest.table!.trouble?.kind === 'noMajority', 15_000);
    expect(guest.table!.trouble).toMatchObject({ midHand: false });
    guest.sees.table!.voidHand();
    await world.until(() => guest.table!.matchId !== id && guest.table!.view, 10_000);
    expect(guest.table!.sheet).toEqual(sheet);
  });

  it('tells each player beforehand whether the others can play on', async () => {
    const two = await playing(2);
    expect(two.phones.map(({ table }) => table!.indispensable)).toEqual([true, false]);
    const { world, phones } = await playing(3);
    await world.pass(1000);
    expect(phones.map(({ table }) => table!.indispensable)).toEqual([false, false, false]);
    phones[2].does.sitting.leave();
    await world.pass(2000);
    expect(phones.slice(0, 2).map(({ table }) => table!.indispensable)).toEqual([true, true]);
  });
});

describe('a match that ended without a player', () => {
  it('goes from the store of one who is in the room', async () => {
    const { world, phones } = await playing(3);
    phones[2].does.sitting.leave();
    await world.pass(2000);
    expect(phones[2].disk.matches.size).toBe(1);
    phones[0].sees.table!.stop();
    await world.pass(1000);
    expect(phones[2].disk.matches.size).toBe(0);
  });

  it('is said to be over on resuming, by any one who was there, also after a reload', async () => {
    const { world, phones, playHand } = await playing(3);
    phones[2].room.close();
    await playHand(phones.slice(0, 2));
    await world.pass(100);
    for (const { room } of phones.slice(0, 2)) room.close();
    world.phone('B');
    const back = world.phone('C');
    await world.until(() => back.sees.problem, 10_000);
    await world.pass(100);
    expect([back.sees.problem!.key, back.table, back.disk.matches.size]).toEqual([
      'problem_room_match_over',
      undefined,
      0,
    ]);
  });

  it('goes once its host has moved to the match that the others went on with', async () => {
    const { world, phones, id } = await playing(2);
    phones[0].room.close();
    await world.until(() => phones[1].table!.trouble?.kind === 'noMajority', 15_000);
    phones[1].sees.table!.voidHand();
    await world.until(() => phones[1].table!.matchId !== id, 10_000);
    const back = world.phone('A');
    await world.until(() => back.sees.expectedAt, 3000);
    await back.does.sitting.enter(back.sees.expectedAt!.setup.id);
    await world.pass(3000);
    expect([...back.disk.matches.keys()]).toEqual([phones[1].table!.matchId]);
  });

  it('is kept while a majority may yet return, though one player has voided it', async () => {
    const { world, phones, id } = await playing(3);
    for (const { room } of phones.slice(0, 2)) room.close();
    await world.until(() => phones[2].table!.trouble?.kind === 'noMajority', 15_000);
    phones[2].sees.table!.voidHand();
    await world.until(() => phones[2].table!.matchId !== id, 10_000);
    phones[2].room.close();
    world.phone('C');
    const back = world.phone('A');
    await world.pass(20_000);
    world.phone('B');
    await world.until(() => back.table?.matchId === id && back.table.view, 15_000);
  });
});

describe('a duellist whose phone sleeps', () => {
  it.each([0, 1])('at seat %i plays on after five minutes, if the other keeps waiting', async (seat) => {
    const { world, phones } = await duelling();
    const [sleeper, waiter, spectator] = [phones[seat], phones[1 - seat], phones[2]];
    await spectator.does.sitting.enter(waiter.table!.matchId);
    sleeper.freeze();
    await world.pass(30_000);
    expect(waiter.table!.secondsToWait).toBeCloseTo(30, -1);
    waiter.sees.table!.keepWaiting();
    await world.pass(270_000);
    sleeper.thaw();
    await world.until(() => waiter.table!.secondsToWait === null, 10_000);
    await world.playUntil(phones, () => phones.every(({ table }) => table!.ended));
    expect(phones.map(({ table }) => table!.ended)).toEqual(['finished', 'finished', 'finished']);
  });

  it('is waited for once for each choice, and only until the other stops waiting', async () => {
    const { world, phones } = await duelling();
    const [sleeper, waiter] = phones;
    waiter.sees.table!.stopWaiting();
    sleeper.freeze();
    await world.pass(10_000);
    waiter.sees.table!.keepWaiting();
    sleeper.thaw();
    await world.pass(10_000);
    sleeper.freeze();
    await world.pass(10_000);
    expect(waiter.table!.secondsToWait).toBeCloseTo(50, -1);
    waiter.sees.table!.stopWaiting();
    expect(waiter.table!.ended).toBe('discarded');
  });

  it('does not end the duel from a hidden page that runs on with no network', async () => {
    const { world, phones } = await duelling();
    phones[0].room.update({ hidden: true });
    world.cuts.add('A');
    await world.pass(10_000);
    phones[1].sees.table!.keepWaiting();
    await world.pass(90_000);
    world.cuts.clear();
    await world.playUntil(phones, () => phones[1].table!.ended);
    expect(phones[1].table!.ended).toBe('finished');
  });
});

describe('an avatar', () => {
  const CHOICES = ['fox', 'owl', 'bear', 'cat'];
  const room = (avatars: string[], gone: string[] = []) =>
    ({
      members: avatars.map((avatar, index) => ({ device: `${index}`, person: { name: 'Named', avatar } })),
      tables: [{ setup: { members: gone.map((avatar) => ({ device: 'gone', avatar })) } }],
    }) as Pick<OpenRoom, 'members' | 'tables'>;

  it('stays with the earlier member, and the later takes one that nobody has', () => {
    const both = room(['fox', 'fox', 'owl']);
    expect(['0', '1'].map((self) => freeAvatar('fox', CHOICES, self, both))).toEqual(['fox', 'bear']);
  });

  it('is not taken from a player who has left but is still at a table', () => {
    expect(freeAvatar('owl', CHOICES, '1', room(['fox', 'owl'], ['owl']))).toBe('bear');
  });
});
