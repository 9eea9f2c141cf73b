import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeRoomWorld } from '../../../tests/support/room-world';
import { codeAddress } from '../net/address';
import { PROTOCOL_VERSION } from '../net/link/greeting';
import { BROKER } from '../../../tests/support/memory-network';
import type { Room } from './room';
import { parseSavedRoom } from './saved-room';

describe('joining', () => {
  it('links everyone with everyone, seats them in order, and announces each arrival', async () => {
    const world = await makeRoomWorld();
    const phones = await world.gather(6);
    for (const { company, sees } of phones) {
      expect(company).toEqual([...'ABCDEF']);
      expect(sees.inCharge).toBe(phones[0].id);
      expect(sees.seating).toEqual({ seats: phones.slice(0, 5).map(({ id }) => id), waiting: [phones[5].id] });
    }
    expect(phones[3].sees.chat.map(({ kind, person }) => `${person.name} ${kind}`)).toEqual(['E arrived', 'F arrived']);
  });

  it('says that there is no such room, tries for two minutes, and gives up', async () => {
    const world = await makeRoomWorld();
    await world.gather(1);
    const lost = world.phone('B', { code: '00000000' });
    await world.pass(119_000);
    expect(lost.sees).toEqual({ phase: 'joining', obstacle: 'absent' });
    await world.pass(2000);
    expect(lost.sees).toEqual({ phase: 'closed', obstacle: 'absent' });
  });

  it('gets in when the opener comes back from the chat app', async () => {
    const world = await makeRoomWorld();
    const [opener] = await world.gather(1);
    opener.freeze();
    const guest = world.phone('B');
    await world.pass(60_000);
    expect(guest.sees).toEqual({ phase: 'joining', obstacle: 'silent' });
    opener.thaw();
    await world.until(() => guest.company.length === 2, 8000);
  });

  it.each([
    ['noBroker', `B>${BROKER}`],
    ['noPath', 'B>A'],
  ])('tells %s apart', async (obstacle, cut) => {
    const world = await makeRoomWorld();
    await world.gather(1);
    world.cuts.add(cut);
    const guest = world.phone('B');
    await world.pass(15_000);
    expect(guest.sees).toEqual({ phase: 'joining', obstacle });
    world.cuts.clear();
    await world.until(() => guest.company.length === 2, 10_000);
  });

  it('refuses a thirteenth, until someone leaves', async () => {
    const world = await makeRoomWorld();
    const phones = await world.gather(12);
    const late = world.phone('M');
    await world.pass(1000);
    expect(late.sees).toEqual({ phase: 'closed', obstacle: 'full' });
    phones[4].room.leave();
    await world.pass(1000);
    const again = world.phone('M');
    await world.until(() => again.company.length === 12, 3000);
  });

  it('tells both sides who must update', async () => {
    const world = await makeRoomWorld();
    const [opener] = await world.gather(1);
    const newer = world.phone('B', { version: PROTOCOL_VERSION + 1 });
    await world.pass(1000);
    expect(newer.sees).toEqual({ phase: 'closed', obstacle: 'theyMustUpdate' });
    expect(opener.sees.versionTrouble).toBe('weMustUpdate');
  });
});

describe("the opener's controls", () => {
  it('locks newcomers out, but not a member who reloads', async () => {
    const world = await makeRoomWorld();
    const [opener, guest] = await world.gather(2);
    opener.does.changePlan({ locked: true });
    const stranger = world.phone('C');
    guest.room.close();
    const back = world.phone('B');
    await world.pass(2000);
    expect(stranger.sees).toEqual({ phase: 'closed', obstacle: 'locked' });
    expect(back.company).toEqual(['A', 'B']);
    expect(back.sees.plan.locked).toBe(true);
  });

  it('removes a member, who is told and cannot come back', async () => {
    const world = await makeRoomWorld();
    const [opener, pest, other] = await world.gather(3);
    opener.does.remove(pest.id);
    await world.pass(2000);
    expect(pest.sees).toEqual({ phase: 'closed', obstacle: 'removed' });
    for (const room of [pest.disk.room, null]) {
      pest.disk.room = room;
      const back = world.phone('B');
      await world.pass(3000);
      expect(back.sees).toEqual({ phase: 'closed', obstacle: 'removed' });
    }
    expect(other.sees.members.map(({ person }) => person.name)).toEqual(['A', 'C']);
  });

  it('swaps two people when one is moved to the seat of the other', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    a.does.moveToSeat(c.id, 0);
    a.does.moveToSeat(b.id, 4);
    await world.pass(100);
    expect(c.sees.seating.seats).toEqual([c.id, null, a.id, null, b.id]);
  });

  it('ignores a plan from a member who is not in charge', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    c.does.changePlan({ locked: true });
    expect(c.does.plan.locked).toBe(false);
    const forged = { ...c.does.plan, version: 99, removed: [b.id] };
    Object.defineProperty(c.does, 'plan', { get: () => forged, set() {} });
    Object.assign(c.does, { adopt() {} });
    c.room.update({});
    await world.pass(3000);
    expect([a.sees.plan.removed, b.sees.plan.removed, b.company.length]).toEqual([[], [], 3]);
  });
});

describe('the member in charge', () => {
  it('is replaced, with its code, and takes over again with what was decided meanwhile', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    const holder = () => world.network.holderOf(codeAddress(world.code));
    a.freeze();
    await world.until(() => c.sees.inCharge === b.id, 6100);
    expect(c.sees.members[0].status).toBe('away');
    await world.until(() => holder() === 'B', 100);
    const d = world.phone('D');
    await world.until(() => d.company.length === 3, 2000);
    b.does.changePlan({ rotates: false });

    a.thaw();
    await world.pass(12_000);
    for (const { sees, company } of [a, b, c, d]) {
      expect([sees.inCharge, sees.plan.rotates, company.length]).toEqual([a.id, false, 4]);
    }
    expect(holder()).toBe('A');
  });

  it('answers the code at once after a crash that the broker did not notice', async () => {
    const world = await makeRoomWorld();
    const [a] = await world.gather(2);
    a.freeze();
    world.phone('A');
    await world.pass(500);
    const c = world.phone('C');
    await world.until(() => c.company.length === 3, 1000);
  });

  it('holds the code again when the broker is back', async () => {
    const world = await makeRoomWorld();
    const [a] = await world.gather(2);
    world.cuts.add(BROKER);
    world.network.dropRegistrations();
    await world.pass(40_000);
    expect([a.sees.codeTrouble, a.company.length]).toEqual(['noBroker', 2]);
    world.cuts.clear();
    await world.until(() => a.sees.codeTrouble === null, 12_600);
    const c = world.phone('C');
    await world.until(() => c.company.length === 3, 5000);
  });

  it('is one again after a split, and answers the code', async () => {
    const world = await makeRoomWorld();
    const phones = await world.gather(4);
    for (const cut of ['A>C', 'A>D', 'B>C', 'B>D']) world.cuts.add(cut);
    await world.pass(70_000);
    expect(phones[3].sees.inCharge).toBe(phones[2].id);
    world.cuts.clear();
    await world.pass(20_000);
    expect(new Set(phones.map(({ sees }) => sees.inCharge))).toEqual(new Set([phones[0].id]));
    expect(world.network.holderOf(codeAddress(world.code))).toBe('A');
  });

  it('may be any member who reopens the room next week, and the opener finds those it never met', async () => {
    const world = await makeRoomWorld();
    const phones = await world.gather(2);
    for (const { room } of phones) room.close();
    await world.pass(5000);
    const b = world.phone('B');
    const c = world.phone('C');
    await world.until(() => c.company.length === 2, 8000);
    await world.pass(100);
    b.room.close();
    await world.pass(20_000);
    const a = world.phone('A');
    await world.until(() => a.company.join() === 'A,C' && c.sees.inCharge === a.id, 3000);
  });
});

describe('chat', () => {
  it('carries one tidy line, slows a flood, and stays quiet for a muted member', async () => {
    const world = await makeRoomWorld();
    const [a, b, c] = await world.gather(3);
    const said = ({ sees }: typeof a) => sees.chat.flatMap((line) => ('text' in line ? line.text : []));
    c.does.mute(a.id, true);
    expect(a.does.say(' \n ')).toBe(false);
    a.does.say(`  <b>hi</b>\r\n\u202ethere ${'😀'.repeat(300)}`);
    const sent = Array.from({ length: 50 }, () => a.does.say('again')).filter(Boolean);
    await world.pass(100);
    expect(said(b)).toEqual([`<b>hi</b> there ${'😀'.repeat(184)}`, ...Array(5).fill('again')]);
    expect([sent.length, said(c)]).toEqual([5, []]);
  });
});

describe('the stored room', () => {
  it("lets a new phone in from the opener's backup, as a later member", async () => {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    const first = world.phone('C');
    first.room.close();
    first.disk.room = a.disk.room;
    const restored = world.phone('C');
    await world.pass(5000);
    for (const { company, sees } of [a, b, restored]) expect([company, sees.inCharge]).toEqual([[...'ABC'], a.id]);
  });

  it('opens as the first release wrote it, and is refused when damaged', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/room-1.json', 'utf8'));
    expect(parseSavedRoom(stored)).toEqual(stored);
    expect(parseSavedRoom({ ...stored, token: 5 })).toBeNull();
  });
});

describe('two members with no path', () => {
  const carrierOf = ({ room }: { room: Room }, { id }: { id: string }) => {
    const path = room.mesh.pathTo(id);
    return path?.kind === 'member' ? path.carrier : path?.kind;
  };

  it('meet through a third, play, and link directly once they can', async () => {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    world.cuts.add('A>C');
    const c = world.phone('C');
    await world.until(() => c.company.length === 3, 15_000);
    expect([carrierOf(a, c), carrierOf(c, a)]).toEqual([b.id, b.id]);
    a.does.start();
    await world.playUntil([a, b, c], () => c.table?.result);
    world.cuts.clear();
    await world.until(() => carrierOf(c, a) === 'direct' && carrierOf(a, c) === 'direct', 32_000);
    expect(c.company).toEqual([...'ABC']);
  });

  it('are not kept apart by a carrier who answers first and carries nothing', async () => {
    const world = await makeRoomWorld();
    const [a, b, idle, honest] = await world.gather(4);
    world.network.faults.delays = (from, _to, text) =>
      from !== idle.name ? [20] : text?.startsWith('["r","from"') ? [] : [1];
    world.cuts.add('A>B');
    await world.until(() => carrierOf(a, b) === honest.id, 10_000);
  });

  it('go on hearing each other when their path breaks, and again when their carrier dies', async () => {
    const world = await makeRoomWorld();
    const [a, b, ...others] = await world.gather(4);
    const staysHeard = () => world.until(() => !a.room.mesh.health(b.id).heard, 10_000);
    world.cuts.add('A>B');
    await expect(staysHeard()).rejects.toThrow('Not done');
    others.find(({ id }) => id === carrierOf(a, b))!.freeze();
    await expect(staysHeard()).rejects.toThrow('Not done');
  });
});

describe('a match that has ended here', () => {
  /** The host is frozen in mid-hand, and its guest voids the hand. */
  async function voided() {
    const world = await makeRoomWorld();
    const [a, b] = await world.gather(2);
    a.does.start();
    await world.until(() => b.table?.view, 5000);
    const { matchId } = b.table!;
    const stored = b.disk.matches.get(matchId)!;
    a.freeze();
    await world.until(() => b.table?.trouble?.kind === 'noMajority', 20_000);
    b.sees.table!.voidHand();
    await world.until(() => b.table?.matchId !== matchId && b.table?.view, 20_000);
    return { world, a, b, matchId, stored };
  }

  it.each([false, true])('is not gone back to though another still plays it (after a reload: %s)', async (reloads) => {
    const { world, a, b, matchId } = await voided();
    if (reloads) b.room.close();
    const guest = reloads ? world.phone('B') : b;
    await world.pass(100);
    guest.does.sitting.leave();
    a.thaw();
    await world.until(() => guest.sees.tables.some(({ setup }) => setup.id === matchId), 10_000);
    await guest.does.sitting.enter(matchId);
    await world.pass(100);
    expect([guest.table, guest.sees.problem?.key]).toEqual([undefined, 'problem_room_match_gone']);
  });

  it('can be finished off if the store still holds it', async () => {
    const { world, b, matchId, stored } = await voided();
    b.disk.matches.set(matchId, stored);
    await b.does.sitting.enter(matchId);
    await world.pass(100);
    expect(b.table?.matchId).toBe(matchId);
  });
});
