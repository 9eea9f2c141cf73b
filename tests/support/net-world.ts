import { createClock } from '@sinonjs/fake-timers';
import { seededRandom } from '../../src/lib/core/random';
import type { Clock } from '../../src/lib/net/clock';
import { type Curve, Identity } from '../../src/lib/net/identity';
import { MemoryNetwork } from './memory-network';
import { MemoryRelay } from './memory-relay';

function plainSignature(message: Uint8Array, key: Uint8Array) {
  const hash = message.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 0);
  return Uint8Array.of(...key, hash, hash >> 8, hash >> 16, hash >> 24);
}

/** Keeps no secret and costs nothing, for tests that are not about keys. A signature still fits only its message. */
export const plainCurve: Curve = {
  publicKey: (secret) => secret,
  sign: plainSignature,
  verify: (signature, message, publicKey) => signature.join() === plainSignature(message, publicKey).join(),
  sharedSecret: (secret, publicKey) => secret.map((byte, index) => byte ^ publicKey[index]),
};

/** Devices on one virtual clock and one in-memory network. */
export function makeWorld(seed = 1, curve = plainCurve) {
  const time = createClock(0, 1e9);
  const random = seededRandom(seed);
  const randomBytes = (length: number) => Uint8Array.from({ length }, () => random(256));
  const network = new MemoryNetwork();
  const relay = new MemoryRelay(network, {
    now: () => time.now,
    date: () => time.now,
    after(milliseconds, action) {
      const timer = time.setTimeout(action, milliseconds);
      return () => time.clearTimeout(timer);
    },
  });
  const secrets = new Map<string, Uint8Array>();
  const cuts = new Set<string>();
  network.faults.reaches = (from, to) => !cuts.has(`${from}>${to}`) && !cuts.has(from) && !cuts.has(to);

  /** One run of the named device. Its key is the same in every run. */
  function boot(name: string) {
    let held: (() => void)[] | null = null;
    const clock: Clock = {
      now: () => time.now,
      date: () => time.now,
      after(milliseconds, action) {
        let wanted = true;
        const run = () => wanted && action();
        const timer = time.setTimeout(() => (held ? held.push(run) : run()), milliseconds);
        return () => {
          wanted = false;
          time.clearTimeout(timer);
        };
      },
    };
    if (!secrets.has(name)) secrets.set(name, randomBytes(32));
    const identity = new Identity(secrets.get(name)!, randomBytes, curve);
    return {
      services: {
        clock,
        randomBytes,
        identity,
        transport: network.transport(name, clock),
        handshaker: network.handshaker(name, clock),
        relay: relay.access(name, clock),
      },
      freeze: () => void (held = []),
      thaw() {
        const due = held ?? [];
        held = null;
        for (const run of due) run();
      },
    };
  }

  /** Lets time pass, and promises settle every 10 ms. */
  async function pass(milliseconds: number) {
    for (let left = milliseconds; left > 0; left -= 10) {
      time.tick(Math.min(left, 10));
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    }
  }

  /** How long it took. Throws if it takes longer than `limit`. */
  async function until(isDone: () => unknown, limit: number) {
    const start = time.now;
    while (!isDone()) {
      if (time.now - start >= limit) throw new Error(`Not done within ${limit} ms: ${isDone}`);
      await pass(10);
    }
    return time.now - start;
  }

  return { network, relay, cuts, random, randomBytes, boot, pass, until };
}

export type World = ReturnType<typeof makeWorld>;
