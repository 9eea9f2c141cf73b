import fc from 'fast-check';
import { expect } from 'vitest';
import { pick } from '../../src/lib/core/random';
import { makeRoomWorld, termsOf } from '../support/room-world';

const PEOPLE = 4;
/** How often each is done, against the others. */
const ACTIONS = {
  start: 3,
  findGame: 1,
  challenge: 2,
  answer: 3,
  watch: 1,
  takeSeat: 4,
  cancel: 1,
  playHand: 4,
  goOn: 4,
  leaveTable: 3,
  resume: 2,
  endMatch: 1,
  goOnWithout: 3,
  sitOut: 1,
  reload: 2,
  leaveRoom: 1,
  closeApp: 1,
};
type Action = keyof typeof ACTIONS;
type Step = [action: Action, person: number, thenWait: number];

const anyAction = fc.constantFrom(
  ...Object.entries(ACTIONS).flatMap(([name, often]) => Array<Action>(often).fill(name as Action)),
);
export const anyEvening = fc.array(fc.tuple(anyAction, fc.nat(PEOPLE - 1), fc.constantFrom(20, 500, 500, 8000)), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});

/** Four people do what the screens offer, in any order. Then all come back, and nothing may be left hanging. */
export async function spendEvening(steps: Step[]) {
  const world = await makeRoomWorld(1, 2);
  const phones = await world.gather(PEOPLE);
  const duel = await termsOf('duel');
  type Phone = (typeof phones)[number];
  const inRoom = () => phones.filter(({ room }) => room.member);
  const isPlaying = ({ table, id }: Phone) =>
    table && !table.ended && table.setup.members.some(({ device }) => device === id);
  const reopen = (person: number) => (phones[person] = world.phone(phones[person].name));

  // The evening begins with a table that two have yet to join.
  for (const { room } of phones.slice(2)) room.update({ sitsOut: true });
  await world.pass(100);
  phones[0].does.start();
  await world.pass(1000);
  for (const { room } of phones.slice(2)) room.update({ sitsOut: false });

  async function playHand(phone: Phone) {
    for (let moves = 0; moves < 400 && phone.table?.state === 'playing'; moves++) {
      for (const { sees, table } of inRoom()) {
        if (table?.view?.legal.length && !table.pending.length) sees.table!.play(pick(table.view.legal, world.random));
      }
      await world.pass(30);
    }
  }

  async function playAgain(phone: Phone) {
    await world.pass(8000);
    const { matchId, game, ended } = phone.table ?? {};
    if (game !== 'mighty' || !ended) return;
    const isStill = (one: Phone) => one.table?.matchId === matchId;
    const wanting = inRoom().filter(
      (one) =>
        isStill(one) && (one.sees.seatRequest || one.table!.setup.members.some(({ device }) => device === one.id)),
    );
    if (!wanting.includes(phone) || wanting.some(({ sees }) => sees.challenged ?? sees.challenging)) return;
    phone.does.matchmaker.playAgain();
    await world.pass(1000);
    expect(
      wanting.filter((one) => !isPlaying(one)).map(({ name }) => name),
      'left out of Play again',
    ).toEqual([]);
  }

  async function leaveTable(phone: Phone) {
    await world.pass(8000);
    const left = isPlaying(phone) ? phone.table! : null;
    phone.does.sitting.leave();
    if (left?.game !== 'mighty' || left.state === 'paused') return;
    await world.pass(12_000);
    for (const { table } of inRoom().filter((one) => isPlaying(one) && one.table!.matchId === left.matchId)) {
      // A later deal has other voters.
      if (table!.deal === left.deal) expect(table!.state === 'paused', 'what leaving does').toBe(left.indispensable);
    }
  }

  async function act(action: Action, person: number) {
    const phone = phones[person];
    if (!phone.room.member) return reopen(person);
    const { does, sees, room, table } = phone;
    const running = sees.tables.find(({ setup }) => setup.game === 'mighty' || action === 'watch');
    const isFree = !isPlaying(phone) && !sees.starting;
    const [saved] = phone.disk.matches.keys();
    switch (action) {
      case 'start':
        return inRoom()
          .find(({ id }) => id === sees.starter)
          ?.does.start();
      case 'findGame':
        return does.matchmaker.ask(duel);
      case 'challenge':
        return isFree && does.matchmaker.challenge(phones[(person + 1) % PEOPLE].id, duel);
      case 'answer':
        return inRoom().forEach((one) => one.does.matchmaker.answer(person > 0));
      case 'watch':
      case 'takeSeat':
        return (
          isFree && running && does.sitting.enter(running.setup.id, action === 'watch' ? null : { memberId: null })
        );
      case 'cancel':
        does.matchmaker.ask(null);
        return does.sitting.ask(null);
      case 'playHand':
        return playHand(phone);
      case 'goOn':
        return table?.ended ? playAgain(phone) : sees.table?.next();
      case 'leaveTable':
        return leaveTable(phone);
      case 'resume':
        return isFree && saved && does.sitting.enter(saved);
      case 'endMatch':
        return sees.table?.stop();
      case 'goOnWithout':
        return isPlaying(phone) && sees.table!.voidHand();
      case 'sitOut':
        return room.update({ sitsOut: !sees.members.find(({ device }) => device === phone.id)!.sitsOut });
      case 'reload':
        room.close();
        return reopen(person);
      case 'leaveRoom':
        return room.leave();
      case 'closeApp':
        return room.close();
    }
  }

  for (const [action, person, thenWait] of steps) {
    await act(action, person);
    await world.pass(thenWait);
    for (const { table } of inRoom()) {
      const columns = table?.members.map(({ id }) => id);
      for (const row of table?.sheet ?? [])
        expect(columns, 'columns').toEqual(expect.arrayContaining(Object.keys(row)));
    }
  }

  await world.pass(500);
  for (const [person, { room }] of phones.entries()) if (!room.member) reopen(person);
  await world.pass(20_000);
  for (const { name, company, sees, table, disk } of phones) {
    expect([company.length, sees.inCharge, sees.starting], name).toEqual([PEOPLE, phones[0].id, false]);
    for (const { device } of table?.hosting ? table.joining : []) {
      const latecomer = phones.find(({ id }) => id === device)!;
      expect(latecomer.does.sitting.withdrawn, 'a seat is kept for one who withdrew').not.toBe(table!.matchId);
    }
    for (const [id, { others }] of disk.matches) {
      const witness = phones.find((one) => others.includes(one.name) && one.does.sitting.over.includes(id));
      expect(witness?.name, `${name} is offered a match that is over`).toBeUndefined();
    }
    if (table && !table.view && !table.ended) expect(table.trouble?.kind, name).toMatch(/noMajority|waitingFor/);
  }
}
