import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pairingOf } from '../../../../tests/support/pairing';
import { makeRoomWorld } from '../../../../tests/support/room-world';
import { codeAddress } from '../../net/address';
import { BROKER } from '../../../../tests/support/memory-network';
import type { RelayMessage } from '../../net/relay/protocol';
import { Registration } from '../../net/routes/registration';
import type { Transport } from '../../net/transport';

type World = Awaited<ReturnType<typeof makeRoomWorld>>;
type Phone = ReturnType<World['phone']>;

const kindsOf = (phones: Phone[]) =>
  new Set(phones.flatMap(({ room }) => phones.flatMap(({ id }) => room.mesh.pathTo(id)?.kind ?? [])));

function count(transport: Transport) {
  const counted = { sockets: 0, register: transport.register };
  counted.register = (...given) => (counted.sockets++, transport.register(...given));
  return counted;
}

describe('at the broker', () => {
  it('a mistyped code makes at most 20 calls', async () => {
    const world = await makeRoomWorld();
    const lost = world.phone('A', { code: '00000000' });
    lost.room.close();
    world.network.calls = 0;
    const guest = world.phone('B', { code: '00000000' });
    await world.until(() => guest.room.snapshot.phase === 'closed', 125_000);
    expect(world.network.calls).toBeGreaterThan(8);
    expect(world.network.calls).toBeLessThanOrEqual(20);
  });

  it('a phone backs off from an outage, out of step with the others', async () => {
    const world = await makeRoomWorld();
    world.cuts.add(BROKER);
    const tries = ['A', 'B'].map((name) => {
      const { services } = world.boot(name);
      const times: number[] = [];
      const hooks = { incoming() {}, changed: () => times.push(services.clock.now()) };
      new Registration(services, services.transport, { address: name, token: name }, hooks);
      return times;
    });
    await world.pass(60_000);
    expect(tries.map(({ length }) => length > 5 && length <= 12)).toEqual([true, true]);
    expect(tries[0].slice(1).filter((time) => tries[1].includes(time))).toEqual([]);
  });

  it('two holders of one token stop evicting each other', async () => {
    const world = await makeRoomWorld();
    world.network.evicts = true;
    const rivals = ['A', 'B'].map((name) => {
      const { services } = world.boot(name);
      const counted = count(services.transport);
      const held = new Registration(
        services,
        counted,
        { address: 'one', token: 'same' },
        { incoming() {}, changed() {} },
      );
      return { counted, held };
    });
    await world.pass(600_000);
    expect(rivals.map(({ counted }) => counted.sockets)).toEqual([3, 3]);
    expect(rivals.map(({ held }) => held.state).sort()).toEqual(['registered', 'unreachable']);
  });

  it('two halves of a room that cannot reach each other leave the code where it is', async () => {
    const world = await makeRoomWorld();
    world.network.evicts = true;
    await world.gather(2);
    world.cuts.add('A>B');
    await world.pass(40_000);
    const holders = new Set<string | null>();
    for (let second = 0; second < 180; second++) {
      await world.pass(1000);
      holders.add(world.network.holderOf(codeAddress(world.code)));
    }
    expect([...holders]).toEqual(['A']);
  });

  it('a slow server is waited for, and both sides say so', async () => {
    const world = await makeRoomWorld();
    world.network.faults.delays = (_from, to) => [to === BROKER ? 3500 : 10];
    const [opener, guest] = [world.phone('A'), world.phone('B')];
    await world.pass(4000);
    expect([opener.sees.codeTrouble, guest.sees]).toEqual(['slow', { phase: 'joining', obstacle: 'slow' }]);
    await world.until(() => guest.company.length === 2, 15_000);
    expect(opener.sees.codeTrouble).toBeNull();
  });
});

describe('with a relay', () => {
  async function withRelay(names: string, hasPaths = false) {
    const world = await makeRoomWorld();
    world.relay.isOffered = true;
    if (!hasPaths) for (const from of names) for (const to of names) world.cuts.add(`${from}>${to}`);
    const phones: Phone[] = [];
    for (const name of names) {
      phones.push(world.phone(name));
      await world.until(() => phones.every(({ company }) => company.length === phones.length), 5000);
    }
    return { world, phones };
  }

  it('phones that have a path send nothing through it', async () => {
    const { world, phones } = await withRelay('A', true);
    const carried: RelayMessage[] = [];
    world.relay.outgoing = (_to, message, deliver) => (carried.push(message), deliver(message));
    phones.push(world.phone('B'), world.phone('C'));
    await world.pass(20_000);
    expect(kindsOf(phones)).toEqual(new Set(['direct']));
    expect(new Set(carried.map((message) => typeof message))).toEqual(new Set(['string']));
  });

  it('five phones with no path play on when their host dies, and a newcomer finds the heir', async () => {
    const { world, phones } = await withRelay('ABCDE');
    const [host, ...rest] = phones;
    expect(kindsOf(phones)).toEqual(new Set(['server']));
    host.does.start();
    await world.playUntil(phones, () => rest[0].table?.view?.publicMoves === 12);
    host.freeze();
    await world.playUntil(rest, () => rest.every(({ table }) => table?.result));
    for (const { name } of phones) world.cuts.add(`F>${name}`);
    const late = world.phone('F');
    await world.until(() => late.room.snapshot.phase === 'open', 5000);
  });

  it('a link goes direct in mid-hand with no trouble shown, and then outlives the server', async () => {
    const { world, phones } = await withRelay('AB');
    phones[0].does.start();
    await world.until(() => phones[1].table?.view, 5000);
    const troubles = new Set<unknown>();
    for (const { sees } of phones) sees.table!.subscribe(({ trouble }) => troubles.add(trouble));
    world.cuts.clear();
    await world.until(() => !kindsOf(phones).has('server'), 32_000);
    world.cuts.add(BROKER);
    world.relay.drop();
    await world.playUntil(phones, () => phones[1].table?.result);
    expect([...troubles]).toEqual([null]);
  });

  it('a restart of the server loses no link', async () => {
    const { world, phones } = await withRelay('AB');
    await world.pass(15_000);
    world.relay.drop();
    world.network.dropRegistrations();
    await expect(world.until(() => phones[0].company.length < 2, 15_000)).rejects.toThrow('Not done');
  });

  it('two who reopen a room and have never met find each other', async () => {
    const { world, phones } = await withRelay('AB');
    phones[0].room.close();
    world.cuts.add('C>A').add('C>B');
    const c = world.phone('C');
    await world.until(() => c.company.length === 2, 20_000);
    phones[1].room.close();
    await world.pass(20_000);
    const a = world.phone('A');
    await world.until(() => a.company.join() === 'A,C', 3000);
  });

  it('neither end throws, whatever comes down the socket', async () => {
    const reply = fc.record({
      type: fc.constantFrom('found', 'gone', 'joined', 'call', 'join'),
      call: fc.nat(3),
      line: fc.nat(3),
    });
    const message = fc.oneof(
      fc.string(),
      fc.uint8Array({ maxLength: 80 }),
      reply.map((each) => JSON.stringify(each)),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(message, { minLength: 10, maxLength: 10 }), async (messages) => {
        const { world, phones } = await withRelay('AB');
        const line = world.relay.hub.connect(
          world.code,
          { send() {}, close() {} },
          { mayCall: () => true, mayAnswer: () => true },
        );
        for (const each of messages) line.receive(each as RelayMessage);
        world.relay.outgoing = (_to, honest, deliver) =>
          [honest, ...messages.splice(0, 1)].forEach((each) => deliver(each as RelayMessage));
        await world.pass(12_000);
        expect(phones[1].company).toEqual(['A', 'B']);
      }),
      { numRuns: 20 },
    );
  });
});

describe('a bare code', () => {
  async function started(people = 2) {
    const world = await makeRoomWorld();
    const phones = await world.gather(people);
    phones[0].does.start();
    await world.until(() => phones.at(-1)!.table?.view, 5000);
    return { world, phones, opener: phones[0] };
  }
  const knocking = ({ sees }: Phone) => sees.knocks.map(({ person }) => person.name);

  it('lets anyone in until the first Start', async () => {
    const world = await makeRoomWorld();
    await world.gather(1);
    const guest = world.phone('B', { invited: false });
    await world.until(() => guest.company.length === 2, 1000);
  });

  it('then waits for the one in charge, is told nothing meanwhile, and is known from then on', async () => {
    const { world, phones, opener } = await started();
    world.network.calls = 0;
    const stranger = world.phone('X', { invited: false });
    await world.pass(25_000);
    expect([stranger.sees, stranger.disk.room]).toEqual([{ phase: 'joining', obstacle: 'waiting' }, null]);
    expect([...phones.map(knocking), opener.company]).toEqual([['X'], [], ['A', 'B']]);
    expect(world.network.calls).toBeLessThanOrEqual(2);
    opener.does.knocks.answer(stranger.id, true);
    await world.until(() => stranger.company.length === 3, 2000);
    expect(knocking(opener)).toEqual([]);

    await world.pass(70_000);
    stranger.room.close();
    stranger.disk.room = null;
    const again = world.phone('X', { invited: false });
    await world.until(() => again.company.length === 3, 2000);
  });

  it('is turned away when declined, and forgotten when it goes', async () => {
    const { world, opener } = await started();
    const [declined, bored] = ['X', 'Y'].map((name) => world.phone(name, { invited: false }));
    await world.until(() => knocking(opener).length === 2, 1000);
    opener.does.knocks.answer(declined.id, false);
    bored.room.close();
    await world.pass(5000);
    expect([declined.sees, knocking(opener)]).toEqual([{ phase: 'closed', obstacle: 'declined' }, []]);
  });

  it('cannot be let in by another member, and is passed on by the one that it reaches', async () => {
    const { world, phones, opener } = await started();
    await world.pass(3000);
    world.cuts.add('X>A');
    const stranger = world.phone('X', { invited: false });
    await world.until(() => knocking(opener).length === 1, 10_000);
    phones[1].does.knocks.answer(stranger.id, true);
    await world.pass(3000);
    expect(stranger.sees).toEqual({ phase: 'joining', obstacle: 'waiting' });
    opener.does.knocks.answer(stranger.id, true);
    await world.until(() => stranger.company.length === 3, 10_000);
  });

  it('still waits next week, at a member who never played', async () => {
    const { world, phones } = await started();
    const watcher = world.phone('C');
    await world.until(() => watcher.company.length === 3, 2000);
    for (const { room } of [...phones, watcher]) room.close();
    const reopened = world.phone('C');
    await world.pass(10_000);
    world.phone('X', { invited: false });
    await world.until(() => knocking(reopened).length === 1, 2000);
  });

  it('is all that a wrong secret counts for, while a pairing needs none', async () => {
    const { world, opener } = await started();
    const stranger = world.phone('X');
    Object.assign(stranger.room.origin, { secret: '0'.repeat(24) });
    await world.until(() => knocking(opener).length === 1, 2000);

    world.cuts.add(`Y>${BROKER}`);
    const friend = world.phone('Y', { invited: false });
    const [shows, scans] = [opener, friend].map(({ room, services }) => pairingOf(room, services));
    shows.offer();
    await world.pass(100);
    scans.read(shows.state.code!);
    await world.pass(100);
    shows.read(scans.state.code!);
    await world.until(() => friend.room.snapshot.phase === 'open', 1000);
  });
});

it('lets a removed member stay once they are let back in, with what they had stored', async () => {
  const world = await makeRoomWorld();
  const [opener, guest, other] = await world.gather(3);
  guest.does.mute(other.id, true);
  opener.does.start();
  await world.until(() => guest.table?.view, 5000);
  opener.does.remove(guest.id);
  await world.pass(3000);
  expect(guest.sees).toEqual({ phase: 'closed', obstacle: 'removed' });
  opener.does.changePlan({ removed: [] });
  const back = world.phone('B');
  await world.pass(20_000);
  expect([back.company, opener.company, back.sees.muted]).toEqual([[...'ACB'], [...'ACB'], [other.id]]);
});

it('makes and takes no pairing code while Relay only is on', async () => {
  const world = await makeRoomWorld();
  const [open, hidden] = await world.gather(2);
  Object.assign(hidden.room.origin, { network: { ...hidden.room.origin.network, relayOnly: true } });
  const [shows, refuses] = [open, hidden].map(({ room, services }) => pairingOf(room, services));
  shows.offer();
  refuses.offer();
  await world.pass(100);
  expect(refuses.read(shows.state.code!)).toBe(false);
  await world.pass(100);
  expect(refuses.state).toEqual({ step: 'idle', code: null, problem: { key: 'problem_pair_relay_only' } });
});
