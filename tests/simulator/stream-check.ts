import * as v from 'valibot';
import { pick } from '../../src/lib/core/random';
import { MOST_WAITING } from '../../src/lib/net/link/frames';
import type { Topic } from '../../src/lib/net/mesh';
import type { Device, Life } from './device';
import { insideOf } from './inside';
import { INVARIANTS } from './invariants';
import type { Observer, World } from './world';

interface Probe {
  topic: Topic<number>;
  /** By the other device's key. */
  heardSince: Map<string, number>;
  lastReceived: Map<string, number>;
  restarted: Set<string>;
}

/** Invariant 7: each device counts aloud to the others, on the same streams as the room and the table. */
export class StreamCheck implements Observer {
  /** Until then, a device now and again sends more than a stream can hold. */
  calm = false;
  private readonly probes = new WeakMap<Life, Probe>();
  /** By sender and receiver. It goes on across reloads, so that a number from an old stream would stand out. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly world: World) {}

  booted(device: Device) {
    const { world } = this;
    const life = device.life!;
    const heardSince = new Map<string, number>();
    const lastReceived = new Map<string, number>();
    const restarted = new Set<string>();
    const topic = life.room.mesh.open<number, null>('probe', {
      messageSchema: v.number(),
      statusSchema: v.null(),
      status: () => null,
      receiveStatus() {},
      streamStarted: (other) => void restarted.add(other),
      hearingChanged: (other, heard) => void (heard ? heardSince.set(other, world.time.now) : heardSince.delete(other)),
      receive(from, number) {
        const last = lastReceived.get(from) ?? 0;
        const mayHaveLostSome = restarted.delete(from);
        if (mayHaveLostSome ? number <= last : number !== last + 1) {
          world.fail(INVARIANTS.stream, `${device.name} got ${world.name(from)}'s number ${number} after ${last}`);
        }
        lastReceived.set(from, number);
      },
    });
    this.probes.set(life, { topic, heardSince, lastReceived, restarted });
  }

  eachSecond() {
    const { devices, random } = this.world;
    for (const device of devices) if (device.life) this.checkBound(device);
    this.count(
      pick(devices, random),
      pick(devices, random),
      !this.calm && this.world.chance(1) ? MOST_WAITING + 10 : 2,
    );
  }

  heardFor(listener: Device, other: Device) {
    const since = listener.life && this.probes.get(listener.life)!.heardSince.get(other.key);
    return this.world.time.now - (since ?? this.world.time.now);
  }

  count(from: Device, to: Device, numbers: number) {
    if (from === to || !from.isAwake) return;
    const route = from.key + to.key;
    for (let left = numbers; left > 0; left--) {
      this.counts.set(route, (this.counts.get(route) ?? 0) + 1);
      this.probes.get(from.life!)!.topic.send(to.key, this.counts.get(route)!);
    }
    this.checkBound(from);
  }

  hasArrived(from: Device, to: Device) {
    return from === to || this.probes.get(to.life!)!.lastReceived.get(from.key) === this.counts.get(from.key + to.key);
  }

  private checkBound(device: Device) {
    for (const [other, { link }] of insideOf(device).peers) {
      const held = Math.max(link.stream?.waiting.size ?? 0, link.stream?.early.size ?? 0);
      if (held <= MOST_WAITING) continue;
      this.world.fail(INVARIANTS.stream, `${device.name} holds ${held} messages for ${this.world.name(other)}`);
    }
  }
}
