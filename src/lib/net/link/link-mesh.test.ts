import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { makeWorld, type World } from '../../../../tests/support/net-world';
import { curve25519 } from '../identity';
import { MOST_FRAME_LENGTH } from './frames';
import { PROTOCOL_VERSION } from './greeting';
import { LinkMesh } from './link-mesh';
import { BROKER } from '../../../../tests/support/memory-network';
import type { Connection } from '../transport';

function device(world: World, name: string, version = PROTOCOL_VERSION) {
  const run = world.boot(name);
  const log = {
    got: [] as number[],
    streams: 0,
    hearing: [] as boolean[],
    status: null as unknown,
    refusals: [] as string[],
  };
  const mesh = new LinkMesh({ ...run.services, version }, 'room', {
    credentials: () => ({ pass: null }),
    admit: () => null,
    refused: (_device, failure) => log.refusals.push(failure),
    serverChanged() {},
    woke() {},
  });
  const topic = mesh.open<number, string>('numbers', {
    messageSchema: v.number(),
    statusSchema: v.string(),
    receive: (_from, number) => log.got.push(number),
    status: () => name,
    receiveStatus: (_from, status) => (log.status = status),
    streamStarted: () => log.streams++,
    hearingChanged: (_device, heard) => log.hearing.push(heard),
  });
  return { ...run, mesh, topic, log, id: mesh.self };
}

async function pair(world = makeWorld()) {
  const [a, b] = [device(world, 'a'), device(world, 'b')];
  a.mesh.keep(b.id, 'now');
  b.mesh.keep(a.id, 'now');
  await world.until(() => a.mesh.health(b.id).heard && b.mesh.health(a.id).heard, 30_000);
  await world.pass(3000);
  return { world, a, b };
}

/** Takes hold of the next connection that a device greets, to put anything on it. */
function tapNextConnection(mesh: LinkMesh) {
  const tap = { connection: null as Connection | null };
  const answer = mesh.answer.bind(mesh);
  mesh.answer = (connection, entrance) => answer((tap.connection = connection), entrance);
  return tap;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

describe('greeting', () => {
  it('links two devices that dial each other at once, with real keys', async () => {
    const { a, b } = await pair(makeWorld(1, curve25519));
    expect(a.log).toMatchObject({ hearing: [true], status: 'b' });
    expect(a.mesh.health(b.id).roundTrip).toBe(20);
  });

  it('tells each side who must update', async () => {
    const world = makeWorld();
    const [old, current] = [device(world, 'old', PROTOCOL_VERSION - 1), device(world, 'new')];
    old.mesh.keep(current.id, 'now');
    await world.pass(1000);
    expect(old.log).toMatchObject({ refusals: ['weMustUpdate'], streams: 0 });
    expect(current.log).toMatchObject({ refusals: ['theyMustUpdate'], streams: 0 });
  });

  it('refuses a proof made on another connection', async () => {
    const world = makeWorld(1, curve25519);
    const [a, b] = [device(world, 'a'), device(world, 'b')];
    const answer = b.mesh.answer.bind(b.mesh);
    b.mesh.answer = (connection, entrance) =>
      answer({ ...connection, fingerprints: { ...connection.fingerprints, other: 'the relay' } }, entrance);
    a.mesh.keep(b.id, 'now');
    await world.pass(5000);
    expect(a.log.refusals).toContain('broken');
    expect([a.log.streams, b.log.streams]).toEqual([0, 0]);
  });

  it('refuses a device that names a key it does not hold', async () => {
    const world = makeWorld(1, curve25519);
    const [a, victim] = [device(world, 'a'), world.boot('victim').services.identity];
    const { services } = world.boot('impostor');
    Object.assign(services.identity, { id: victim.id });
    const gate = {
      credentials: () => ({ pass: null }),
      admit: () => null,
      refused() {},
      serverChanged() {},
      woke() {},
    };
    new LinkMesh(services, 'room', gate).keep(a.id, 'now');
    await world.pass(5000);
    expect(a.log.refusals).toContain('broken');
    expect(a.log.streams).toBe(0);
  });
});

describe('stream', () => {
  it('delivers once and in order through loss, doubling, reordering and redials', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer(), async (seed) => {
        const { world, a, b } = await pair(makeWorld(seed));
        const streams = b.log.streams;
        world.network.faults.delays = () => upTo([0, 1, 1, 2][world.random(4)]).map(() => world.random(400));
        for (const number of upTo(150)) {
          a.topic.send(b.id, number);
          if (world.random(40) === 0) a.mesh.redial(b.id);
          if (world.random(40) === 0) b.mesh.redial(a.id);
          await world.pass(100);
        }
        await world.until(() => b.log.got.length >= 150, 90_000);
        await world.pass(3000);
        expect(b.log).toMatchObject({ got: upTo(150), streams });
      }),
      { numRuns: 25 },
    );
  });

  it('repeats exactly the missing messages', async () => {
    const { world, a, b } = await pair();
    const sent: number[] = [];
    world.network.faults.delays = (_from, _to, text) => {
      const [kind, , , number] = JSON.parse(text ?? '[]');
      if (kind !== 'm') return [10];
      return sent.push(number) <= 10 && [3, 7].includes(number) ? [] : [10];
    };
    for (const number of upTo(10)) a.topic.send(b.id, number);
    await world.pass(5000);
    expect(b.log.got).toEqual(upTo(10));
    expect(sent).toEqual([...upTo(10), 3, 7]);
  });

  it('reports at both ends for how long a message has been stuck', async () => {
    const { world, a, b } = await pair();
    world.network.faults.delays = (_from, _to, text) => (text?.startsWith('["m"') ? [] : [10]);
    a.topic.send(b.id, 1);
    await world.pass(4500);
    expect(a.mesh.health(b.id)).toMatchObject({ heard: true, stalledFor: 4500 });
    expect(b.mesh.health(a.id).stalledFor).toBeGreaterThan(3000);
  });

  it('starts afresh when too many messages wait', async () => {
    const { world, a, b } = await pair();
    const streams = b.log.streams;
    world.cuts.add('a>b');
    for (const number of upTo(300)) a.topic.send(b.id, number);
    world.cuts.clear();
    await world.until(() => b.log.streams > streams, 5000);
    await world.pass(100);
    a.topic.send(b.id, 1000);
    await world.pass(100);
    expect(b.log.got).toEqual([1000]);
  });

  it('starts afresh within a second of a reload', async () => {
    const { world, a, b } = await pair();
    const streams = a.log.streams;
    b.freeze();
    const again = device(world, 'b');
    again.mesh.keep(a.id, 'now');
    await world.until(() => again.mesh.health(a.id).heard, 1000);
    expect(a.log.streams).toBe(streams + 1);
  });

  it('delivers to itself, but never before send returns', async () => {
    const { world, a } = await pair();
    a.topic.send(a.id, 5);
    expect(a.log.got).toEqual([]);
    await world.pass(10);
    expect(a.log.got).toEqual([5]);
  });
});

describe('hearing', () => {
  it('takes a one-way link down at both ends, and brings it back', async () => {
    const { world, a, b } = await pair();
    world.cuts.add('a>b');
    await world.until(() => !b.mesh.health(a.id).heard, 6000);
    await world.until(() => !a.mesh.health(b.id).heard, 2000);
    world.cuts.clear();
    await world.until(() => a.mesh.health(b.id).heard && b.mesh.health(a.id).heard, 3000);
  });

  it('blames nobody for its own sleep', async () => {
    const { world, a, b } = await pair();
    a.freeze();
    await world.pass(30_000);
    expect(a.mesh.health(b.id).silentFor).toBe(0);
    a.thaw();
    await world.until(() => b.mesh.health(a.id).heard, 3000);
    expect(a.log.hearing).toEqual([true]);
  });

  it('outlives the broker, and registers again when it is back', async () => {
    const { world, a, b } = await pair();
    world.cuts.add(BROKER);
    world.network.dropRegistrations();
    await world.pass(20_000);
    expect([a.mesh.serverState, a.mesh.health(b.id).heard]).toEqual(['unreachable', true]);
    world.cuts.clear();
    await world.until(() => a.mesh.serverState === 'registered', 12_600);
  });
});

describe('bad frames', () => {
  async function tapped() {
    const { world, a, b } = await pair();
    const tap = tapNextConnection(b.mesh);
    a.mesh.redial(b.id);
    await world.pass(500);
    return { world, a, b, inject: (text: string) => tap.connection!.send(text) };
  }

  it.each([
    ['not JSON', '{"cut'],
    ['too long', JSON.stringify(['m', 1, 'numbers', 7]).padEnd(MOST_FRAME_LENGTH + 1)],
    ['too deep', `["m",1,"numbers",${'['.repeat(5000)}${']'.repeat(5000)}]`],
    ['numbered far ahead', '["m",1000000000,"numbers",7]'],
    ['announcing a huge number', '["b",1000,0,0,1000000000,0,{}]'],
  ])('drops one that is %s, and cuts off a sender who goes on', async (_kind, text) => {
    const { world, a, b, inject } = await tapped();
    inject(text);
    b.topic.send(a.id, 1);
    await world.pass(100);
    expect(a.log.got).toEqual([1]);

    for (let count = 0; count < 30; count++) inject(text);
    await world.pass(30_000);
    expect(a.mesh.health(b.id).heard).toBe(false);
    expect(b.log.refusals).toContain('cutOff');
    await world.until(() => a.mesh.health(b.id).heard, 45_000);
  });

  it('drops a message of the wrong shape and delivers the next', async () => {
    const { world, a, b } = await pair();
    b.topic.send(a.id, 'text' as never);
    b.topic.send(a.id, 2);
    await world.pass(100);
    expect(a.log.got).toEqual([2]);
  });

  it('cuts off a flood of well-formed frames', async () => {
    const { world, a, b, inject } = await tapped();
    for (let count = 0; count < 2000; count++) inject('["a",0,[]]');
    await world.pass(7000);
    expect(a.mesh.health(b.id).heard).toBe(false);
  });

  it('never throws, whatever arrives', async () => {
    const frame = fc.tuple(fc.constantFrom('m', 'a', 'b'), fc.array(fc.oneof(fc.nat(9), fc.jsonValue())));
    const text = fc.oneof(
      fc.string(),
      fc.json(),
      frame.map(([kind, rest]) => JSON.stringify([kind, ...rest])),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 15, maxLength: 15 }), async (texts) => {
        const { world, a, inject } = await tapped();
        // The first frame is sound, which shows that what is injected arrives.
        [JSON.stringify(['m', 1, 'numbers', 7]), ...texts].forEach(inject);
        await world.pass(100);
        expect(a.log.got[0]).toBe(7);
        expect(a.log.got.every((number) => typeof number === 'number')).toBe(true);
      }),
      { numRuns: 30 },
    );
  });
});

describe('sealing', () => {
  it('opens only for its reader, and only undamaged', () => {
    const world = makeWorld(1, curve25519);
    const [a, b, c] = ['a', 'b', 'c'].map((name) => world.boot(name).services.identity);
    const sealed = a.sealTo(b.id, Uint8Array.of(1, 2, 3));
    expect(b.unseal(sealed)).toEqual(Uint8Array.of(1, 2, 3));
    expect([a.unseal(sealed), c.unseal(sealed), b.unseal(sealed.slice(1)), b.unseal(new Uint8Array())]).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });
});
