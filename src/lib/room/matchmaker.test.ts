import { describe, expect, it } from 'vitest';
import { makeRoomWorld, termsOf } from '../../../tests/support/room-world';
import { duel } from '../games/duel/duel';
import { STARTERS } from '../games/duel/decks/starters';
import type { TableSnapshot } from '../table/table';

const seated = (table?: TableSnapshot) => table?.seats.map(({ member }) => member.name);

async function started(people: number, length = 1) {
  const world = await makeRoomWorld(1, length);
  const phones = await world.gather(people);
  phones[0].does.changePlan({ terms: { ...phones[0].sees.plan.terms, hints: true } });
  phones[0].does.start();
  await world.until(() => phones.every(({ table }) => table?.view), 1000);
  return { world, phones };
}

describe("the opener's table", () => {
  it('fills free seats with bots, plays to the end, and plays again on any tap', async () => {
    const { world, phones } = await started(3);
    expect(seated(phones[2].table)).toEqual(['A', 'B', 'C', 'Bot 0', 'Bot 1']);
    expect(phones[1].sees.members.map(({ status }) => status)).toEqual(['playing', 'playing', 'playing']);
    await world.playUntil(phones, () => phones.every(({ table }) => table!.ended));
    await world.pass(100);
    expect(phones[1].sees.members.map(({ status }) => status)).toEqual(['idle', 'idle', 'idle']);

    const first = phones[0].table!.matchId;
    phones[0].does.sitting.leave();
    await world.pass(100);
    phones[1].does.matchmaker.playAgain();
    phones[2].does.matchmaker.playAgain();
    await world.pass(1000);
    expect(phones[1].table!.matchId).not.toBe(first);
    expect(phones[2].table!.setup).toMatchObject({ id: phones[1].table!.matchId, hints: true });
    expect(seated(phones[2].table)).toEqual(['Bot 0', 'B', 'C', 'Bot 1', 'Bot 2']);
  });

  it('is started by the next in line when the opener sits out, and by nobody else', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    a.room.update({ sitsOut: true });
    await world.pass(100);
    c.does.start();
    await world.pass(1000);
    expect(c.table).toBeUndefined();
    b.does.start();
    await world.pass(1000);
    expect([a.table, seated(c.table)!.slice(0, 3)]).toEqual([undefined, ['B', 'C', 'Bot 0']]);
  });

  it('gives a bot the seat of someone who does not reply', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    b.freeze();
    a.does.start();
    await world.until(() => c.table?.view, 6000);
    expect(seated(c.table)!.slice(0, 3)).toEqual(['A', 'Bot 0', 'C']);
  });

  it('rotates seven people in, and their scores follow them', async () => {
    const { world, phones } = await started(7, 3);
    await world.playUntil(phones, () => {
      if (phones[0].table!.result?.played) phones[0].sees.table!.next();
      return phones.every(({ table }) => table!.ended);
    });
    const scorers = phones[6].table!.sheet.flatMap((row) => Object.keys(row));
    expect(new Set(scorers)).toEqual(new Set(phones.map(({ name }) => `id-${name}`)));
  });

  it('is back on the screen after a reload of a guest, and of everyone', async () => {
    const { world, phones } = await started(3);
    const { view } = phones[1].table!;
    phones[1].room.close();
    const back = world.phone('B');
    await world.until(() => back.table?.view, 3000);
    expect(back.table!.view!.seat).toBe(view!.seat);

    for (const { room } of [phones[0], back, phones[2]]) room.close();
    await world.pass(10_000);
    const again = [...'ABC'].map((name) => world.phone(name));
    await world.playUntil(again, () => again.every(({ table }) => table?.ended === 'finished'));
  });

  it('goes on as a new match when a hand without a host is voided', async () => {
    const { world, phones } = await started(2);
    const first = phones[1].table!.matchId;
    phones[0].room.close();
    await world.until(() => phones[1].table!.trouble?.kind === 'noMajority', 15_000);
    phones[1].sees.table!.voidHand();
    await world.until(() => phones[1].table!.matchId !== first && phones[1].table!.view, 10_000);
    const back = world.phone('A');
    await world.until(() => back.table?.view && back.sees.expectedAt, 3000);
    await back.does.sitting.enter(back.sees.expectedAt!.setup.id);
    await world.pass(3000);
    expect(back.table!.view!.seat).toBe(0);
    expect([back.table!.matchId, back.sees.expectedAt]).toEqual([phones[1].table!.matchId, null]);
  });
});

describe('those who come later', () => {
  async function watching(name: string, world: Awaited<ReturnType<typeof makeRoomWorld>>) {
    const late = world.phone(name);
    await world.until(() => late.sees.tables?.length, 2000);
    await late.does.sitting.enter(late.sees.tables[0].setup.id);
    await world.until(() => late.table?.view, 3000);
    return late;
  }

  it("watch with the public view, and take a bot's seat at the next deal", async () => {
    const { world, phones } = await started(2, 3);
    const late = await watching('L', world);
    expect([late.table!.view!.seat, phones[0].sees.members[2].status]).toEqual([null, 'watching']);
    late.does.sitting.ask({ memberId: null });
    await world.pass(500);
    expect(late.table!.joining.map(({ name }) => name)).toEqual(['L']);
    await world.playUntil(phones, () => {
      if (phones[0].table!.result?.played) phones[0].sees.table!.next();
      return late.table!.view!.seat !== null;
    });
    await world.pass(100);
    expect(phones[0].sees.members[2].status).toBe('playing');
  });

  it('get the seat of an absent player only if the host agrees', async () => {
    const { world, phones } = await started(3);
    const [host] = phones;
    phones[2].room.close();
    await world.pass(8000);
    const late = await watching('C in another browser', world);
    for (const granted of [false, true]) {
      late.does.sitting.ask({ memberId: 'id-C' });
      await world.pass(500);
      expect(late.table!.view!.seat).toBeNull();
      host.does.seatRequests.answer(host.sees.seatClaims[0], granted);
      await world.pass(2000);
      expect(host.sees.seatClaims).toEqual([]);
    }
    expect([late.sees.problem?.key, late.table!.view!.seat]).toEqual(['problem_room_seat_refused', 2]);
  });
});

describe('the matchmaker', () => {
  it('runs two Mighty tables and a duel in a room of twelve', async () => {
    const world = await makeRoomWorld();
    const phones = await world.gather(12);
    const [mighty, duelTerms] = [await termsOf('mighty'), await termsOf('duel')];
    phones.forEach(({ does }, index) => does.matchmaker.ask(index % 6 === 1 ? duelTerms : mighty));
    await world.until(() => phones.every(({ table }) => table?.view), 6000);
    await world.pass(100);
    const tables = phones[11].sees.tables.map(({ setup }) => setup.members.map(({ name }) => name).join(''));
    expect(tables).toEqual(['ACDEF', 'BH', 'GIJKL']);
    expect(phones[0].sees.members.filter(({ wish }) => wish)).toEqual([]);
  });

  it('waits for enough people, lets one cancel, and fills up with bots on request', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    for (const { does } of [a, b, c]) does.matchmaker.ask(await termsOf('mighty'));
    a.does.matchmaker.ask(null);
    await world.pass(5000);
    expect(b.table).toBeUndefined();
    c.does.matchmaker.fillWithBots();
    await world.pass(1000);
    expect([a.table, seated(c.table)!.slice(0, 3)]).toEqual([undefined, ['B', 'C', 'Bot 0']]);
  });
});

describe('a challenge', () => {
  it('waits for an answer, and each side brings its own deck', async () => {
    const world = await makeRoomWorld();
    const [a] = await world.gather(1);
    const terms = await termsOf('duel');
    const deck = STARTERS[1].cards;
    const b = world.phone('B', { entry: deck });
    await world.pass(1000);
    for (const accepted of [false, true]) {
      a.does.matchmaker.challenge(b.id, terms);
      await world.pass(10_000);
      expect([b.table, b.sees.challenged?.device]).toEqual([undefined, a.id]);
      b.does.matchmaker.answer(accepted);
      await world.pass(1000);
    }
    expect(a.sees.problem).toEqual({ key: 'problem_room_declined' });
    await world.playUntil([a, b], () => b.table!.ended);
    const decks = (b.table!.result!.record.decks as string[][]).map((cards) => [...cards].sort());
    expect(decks).toEqual([duel.defaultEntry(duel.presets.basic), deck]);
    expect(decks[0]).not.toEqual(decks[1]);
  });

  it('is not sent to someone who has left', async () => {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    b.room.leave();
    await world.pass(100);
    a.does.matchmaker.challenge(b.id, await termsOf('duel'));
    await world.pass(100);
    expect([a.sees.challenging, a.sees.problem]).toEqual([null, { key: 'problem_room_not_here' }]);
  });

  it('makes one table when two challenge each other at once', async () => {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    const terms = await termsOf('duel');
    a.does.matchmaker.challenge(b.id, terms);
    b.does.matchmaker.challenge(a.id, terms);
    await world.pass(1000);
    expect(a.table!.matchId).toBe(b.table!.matchId);
  });

  it('leaves the opponent idle, with no record, when a player stays gone', async () => {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    for (const { does } of [a, b]) does.matchmaker.ask(await termsOf('duel'));
    await world.until(() => b.table?.view, 2000);
    a.freeze();
    await world.pass(65_000);
    expect([b.table!.ended, b.sees.members[1].status, b.disk.hands]).toEqual(['discarded', 'idle', []]);
  });
});
