import { describe, expect, it } from 'vitest';
import { linkedPhones, seatedPhones, setupFor, type Phone } from '../../../tests/support/table-world';
import { duel } from '../games/duel/duel';
import { surrender } from '../games/duel/moves';
import { mighty } from '../games/mighty/mighty';
import type { Message } from './protocol';

const lastOf = <Type extends Message['type']>(phone: Phone, type: Type) =>
  phone.received.findLast(({ message }) => message.type === type)?.message as Message & { type: Type };

describe('a table among devices', () => {
  it.each([2, 3, 5])('of %i people is played to one result, which each verifies and archives', async (people) => {
    const { phones, playOut } = await seatedPhones(mighty, people);
    await playOut();
    for (const [seat, phone] of phones.entries()) {
      expect(phone.now).toMatchObject({ ended: 'finished', result: { ...phones[0].now.result, fairness: 'verified' } });
      expect([...phone.history.values()]).toMatchObject([{ ownSeats: [seat] }]);
      expect(phone.saved.size).toBe(0);
      expect(phone.snapshots.filter(({ trouble }) => trouble && trouble.kind !== 'connecting')).toEqual([]);
    }
  });

  it('starts when the guests open it after the host', async () => {
    const { phones, pass, until } = await linkedPhones(mighty, 3);
    const members = phones.map((phone) => phone.member);
    const setup = setupFor(mighty, members);
    phones[0].host(setup);
    await pass(1500);
    for (const guest of phones.slice(1)) guest.join(setup, phones[0].id);
    expect(await until(() => phones.every((phone) => phone.now.view), 2000)).toBeLessThan(200);
    expect(lastOf(phones[1], 'opening').opening.voters).toHaveLength(3);
  });

  it('shows a spectator the public view, and stores nothing for them', async () => {
    const { phones, addPhone, setup, playTo, playOut, until, pass } = await seatedPhones(mighty, 3);
    await playTo(20);
    const watcher = addPhone('watcher');
    watcher.join(setup, phones[0].id);
    await until(() => watcher.now.view, 2000);
    expect(watcher.now).toMatchObject({ viewer: null, ownSeats: [], view: { hand: [], legal: [] } });
    await playOut();
    await pass(100);
    expect(watcher.now.result).toMatchObject({ scores: phones[0].now.result!.scores, fairness: 'unchecked' });
    expect([watcher.saved.size, watcher.history.size]).toEqual([0, 0]);
    expect(lastOf(watcher, 'opening').opening.sealed).toBeNull();
    expect(lastOf(watcher, 'copy')).toBeUndefined();
  });

  it('sends a guest under 200 kB for a hand that takes three minutes', async () => {
    const { phones, network, pass, random } = await seatedPhones(mighty, 5);
    let bytes = 0;
    network.faults.delays = (_from, to, text) => {
      if (to === 'bo') bytes += text?.length ?? 0;
      return [10];
    };
    while (!phones[1].now.ended) {
      const legal = phones.find((phone) => phone.isToMove)?.now.view!.legal;
      phones.find((phone) => phone.isToMove)?.table.play(legal![random(legal!.length)]);
      await pass(2800);
    }
    expect(phones[1].now.ended).toBe('finished');
    expect(bytes).toBeGreaterThan(JSON.stringify(phones[1].received.map(({ message }) => message)).length);
    expect(bytes).toBeLessThan(200_000);
  });
});

describe('the host', () => {
  it('shows a move as pending at once, and takes it back with the reason if it is illegal or out of turn', async () => {
    const { phones, playTo, pass } = await seatedPhones(mighty, 5);
    const mover = await playTo(20);
    const idler = phones.find((phone) => phone !== mover)!;
    const views = phones.map((phone) => phone.now.view);
    mover.table.play(2 ** 30, mover.now.view!.legal[0]);
    idler.table.play(mover.now.view!.legal[0]);
    expect(mover.now.pending).toHaveLength(2);
    await pass(100);
    for (const phone of [mover, idler]) {
      expect(phone.now).toMatchObject({ pending: [], refusal: { key: expect.stringMatching(/^problem_(?!table)/) } });
    }
    expect(phones.map((phone) => phone.now.view)).toEqual(views);
  });

  it('answers a stale move, a repeated one and one for another’s seat with the reason, and changes nothing', async () => {
    const { phones, playTo, pass } = await seatedPhones(mighty, 5);
    const mover = await playTo(20);
    const { step, view } = lastOf(mover, 'update').update;
    const made = { type: 'move', deal: 0, step, seat: view.seat!, move: view.legal[0] } as const;
    mover.table.play(made.move);
    await pass(100);
    const next = phones.find((phone) => phone.isToMove)!;
    const theirs = { ...made, step: step + 1, seat: next.now.viewer!, move: next.now.view!.legal[0] };
    const thief = phones.find((phone) => phone !== next)!;
    const views = phones.map((phone) => phone.now.view);
    for (const [sender, move, key] of [
      [mover, made, 'problem_table_repeated'],
      [next, { ...theirs, step }, 'problem_table_stale'],
      [next, { ...theirs, deal: 1 }, 'problem_table_stale'],
      [thief, theirs, 'problem_table_not_your_seat'],
    ] as const) {
      sender.topic.send(phones[0].id, move);
      await pass(100);
      expect(lastOf(sender, 'refusal').problem.key).toBe(key);
    }
    expect(phones.map((phone) => phone.now.view)).toEqual(views);
  });

  it('takes a surrender out of turn, whatever step it names', async () => {
    const { phones, playTo, until } = await seatedPhones(duel, 2);
    const mover = await playTo(4);
    const loser = phones.find((phone) => phone !== mover)!;
    mover.table.play(mover.now.view!.legal[0]);
    loser.table.play(surrender(loser.now.viewer!));
    await until(() => phones.every((phone) => phone.now.ended === 'finished'), 200);
    expect(loser.now.result!.scores[loser.now.viewer!]).toBe(0);
  });

  it('alone can end the match or show a view, whatever a guest or a spectator sends', async () => {
    const { phones, addPhone, setup, playTo, pass } = await seatedPhones(mighty, 3);
    const watcher = addPhone('watcher');
    watcher.join(setup, phones[0].id);
    await playTo(10);
    await pass(500);
    const before = phones.map((phone) => phone.now);
    const victims = [phones[0], phones[2]];
    const heardBefore = victims.map(({ received }) => received.length);
    const { update } = lastOf(phones[1], 'update');
    const { opening } = lastOf(phones[1], 'opening');
    const forgeries: Message[] = [
      { type: 'stop', deal: 0 },
      { type: 'undo', deal: 0 },
      { type: 'void', deal: 0 },
      { type: 'farewell', farewell: { reason: 'stopped' } },
      { type: 'farewell', farewell: { reason: 'discarded' } },
      { type: 'update', update: { ...update, length: 99, step: 99 } },
      { type: 'opening', opening: { ...opening, deal: 1 } },
      { type: 'standIn', member: 'cy' },
    ];
    for (const forger of [phones[1], watcher]) {
      for (const victim of victims) for (const forged of forgeries) forger.topic.send(victim.id, forged);
    }
    await pass(2000);
    for (const [index, { received }] of victims.entries()) {
      for (const forger of [phones[1], watcher]) {
        const arrived = received.slice(heardBefore[index]).filter(({ from }) => from === forger.id);
        expect(arrived.map(({ message }) => message)).toEqual(expect.arrayContaining(forgeries));
      }
    }
    expect(phones.map((phone) => phone.now)).toEqual(before);
    phones[0].table.stop();
    await pass(100);
    expect([...phones, watcher].map((phone) => phone.now.ended)).toEqual(Array(4).fill('stopped'));
  });

  it('offers no undo in a room, even against bots, since anyone may be watching', async () => {
    const { phones, playTo } = await seatedPhones(mighty, 1);
    await playTo(30);
    expect(phones[0].now.view!.publicMoves).toBeGreaterThanOrEqual(30);
    expect(phones[0].snapshots.filter(({ canUndo }) => canUndo)).toEqual([]);
  });

  it('moves for a player whose time runs out, and tells everyone the deadline', async () => {
    const { phones, playTo, until } = await seatedPhones(mighty, 5, { turnSeconds: 10 });
    const mover = await playTo(20);
    const left = phones.map((phone) => phone.now.deadline! - phone.services.clock.now());
    expect(left.every((milliseconds) => milliseconds > 9500 && milliseconds <= 10_000)).toBe(true);
    const { publicMoves } = mover.now.view!;
    expect(await until(() => mover.now.view!.publicMoves > publicMoves, 10_200)).toBeGreaterThan(9500);
  });
});
