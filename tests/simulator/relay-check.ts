import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { CARRIED_FRAMES } from '../../src/lib/net/relay';
import { isRelayFrame, type RelayFrame } from '../../src/lib/net/relay-frames';
import type { Device } from './device';
import { insideOf } from './inside';
import { INVARIANTS } from './invariants';
import type { StreamCheck } from './stream-check';
import type { Weather } from './weather';
import type { Observer, World } from './world';

const RELAYED_WITHIN_MS = 20_000;
/** Every greeting and nearly every message holds one of these. */
const PLAIN = new RegExp(['{"type":"', ',"probe",', '{"table:'].map((text) => bytesToHex(utf8ToBytes(text))).join('|'));
/** Two texts begin alike, but their ciphertexts do so only under the same key and nonce. */
const TELLING_DIGITS = 16;

/** Invariants 9 and 10. It reads all that a carrier is handed, and knows which way each link runs. */
export class RelayCheck implements Observer {
  /** The pairs whose link has run through a third. */
  readonly relayed = new Set<string>();
  private readonly beginnings = new Set<string>();
  private readonly routes = new Map<string, { carriers: string; since: number }>();
  private readonly heardAt = new Map<string, number>();
  private readonly carriedThisSecond = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly weather: Weather,
    private readonly streams: StreamCheck,
  ) {
    const { faults } = world.network;
    const { delays } = faults;
    faults.delays = (from, to, text) => {
      if (text !== null && isRelayFrame(text) && !weather.isMeddling(from)) this.inspect(from, to, JSON.parse(text));
      return delays(from, to, text);
    };
  }

  /** For how long the link between two devices has run the same way, and that way has had no fault. */
  peaceBetween(one: Device, other: Device) {
    const { world, weather } = this;
    const carriers = [this.carrierOf(one, other), this.carrierOf(other, one)].sort();
    const pair = [one.name, other.name].sort().join('');
    const route = this.routes.get(pair) ?? { carriers: ',', since: 0 };
    if (route.carriers !== carriers.join()) Object.assign(route, { carriers: carriers.join(), since: world.time.now });
    this.routes.set(pair, route);
    if (carriers[0] !== carriers[1]) return 0;
    const steadyFor = world.time.now - route.since;
    if (carriers[0] === null) return Math.min(steadyFor, weather.peaceBetween(one, other));
    this.relayed.add(pair);
    const carrier = world.withKey(carriers[0]);
    return carrier ? Math.min(steadyFor, weather.peaceBetween(one, carrier), weather.peaceBetween(carrier, other)) : 0;
  }

  carrierOf(device: Device, other: Device) {
    return device.life?.room.mesh.carrierOf(other.key) ?? null;
  }

  eachSecond() {
    const { devices } = this.world;
    this.carriedThisSecond.clear();
    for (const [index, one] of devices.entries()) {
      for (const other of devices.slice(index + 1)) this.checkPair(one, other);
      for (const [key, { link }] of one.life ? insideOf(one).peers : []) {
        if (link.isCutOff) this.world.fail(INVARIANTS.carrier, `${one.name} has cut off ${this.world.name(key)}`);
      }
    }
  }

  private checkPair(one: Device, other: Device) {
    const { world, streams } = this;
    this.peaceBetween(one, other);
    const pair = one.name + other.name;
    if (streams.heardFor(one, other) > 0) this.heardAt.set(pair, world.time.now);
    if (world.time.now - (this.heardAt.get(pair) ?? 0) <= RELAYED_WITHIN_MS) return;
    const reaches = (device: Device, third: Device) =>
      device !== third &&
      this.carrierOf(device, third) === null &&
      Math.min(this.peaceBetween(device, third), streams.heardFor(device, third)) > RELAYED_WITHIN_MS;
    const third = world.devices.find((each) => reaches(one, each) && reaches(other, each));
    if (third)
      world.fail(INVARIANTS.detour, `${one.name} does not hear ${other.name}, though both reach ${third.name}`);
  }

  private inspect(from: string, to: string, [, kind, device, packet]: RelayFrame) {
    const { world } = this;
    if (kind === 'from') {
      const route = `${world.name(device)} through ${from}`;
      const count = (this.carriedThisSecond.get(route) ?? 0) + 1;
      this.carriedThisSecond.set(route, count);
      if (count > CARRIED_FRAMES[0] + CARRIED_FRAMES[1]) world.fail(INVARIANTS.carrier, `no bound holds ${route}`);
    }
    if (kind !== 'to' || packet[0] !== 'data') return;
    const sealed = packet[3];
    if (PLAIN.test(sealed)) world.fail(INVARIANTS.carrier, `${to} can read what ${from} sends`);
    const beginning = sealed.slice(0, TELLING_DIGITS);
    if (this.beginnings.has(beginning)) world.fail(INVARIANTS.carrier, `${from} has used a key and nonce again`);
    this.beginnings.add(beginning);
  }
}
