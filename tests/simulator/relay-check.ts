import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { BROKER } from '../support/memory-network';
import { LIMITS } from '../../src/lib/net/relay/hub';
import { LINE_BYTES } from '../../src/lib/net/relay/protocol';
import { type CarrierFrame, isCarrierFrame } from '../../src/lib/net/routes/carrier-frames';
import { CARRIED_FRAMES } from '../../src/lib/net/routes/member-route';
import { numberAt, type Packet, parsePacket } from '../../src/lib/net/routes/packets';
import type { Device } from './device';
import { insideOf } from './inside';
import { INVARIANTS } from './invariants';
import { markOf, OUTSIDERS_MARK } from './meddling';
import type { StreamCheck } from './stream-check';
import type { Weather } from './weather';
import type { Observer, World } from './world';

const RELAYED_WITHIN_MS = 20_000;
/** A phone may be at its longest wait for the server, and then at that for the other phone. */
const AT_RELAY_WITHIN_MS = 45_000;
const SERVER = { name: BROKER };
/** Every greeting and nearly every message holds one of these. */
const PLAIN = new RegExp(['{"type":"', ',"probe",', '{"table:'].map((text) => bytesToHex(utf8ToBytes(text))).join('|'));
/** Two texts begin alike, but their ciphertexts do so only under the same key and nonce. */
const TELLING_DIGITS = 16;

/** Invariants 9 to 11. It reads all that a carrier or the server is handed, and knows which way each link runs. */
export class RelayCheck implements Observer {
  /** The pairs whose link has run through a third. */
  readonly relayed = new Set<string>();
  /** And through the server. */
  readonly served = new Set<string>();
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
      if (text !== null && isCarrierFrame(text) && !weather.isMeddling(from)) this.inspect(from, to, JSON.parse(text));
      return delays(from, to, text);
    };
    world.relay.outgoing = (to, message, deliver) => {
      if (typeof message !== 'string' && !weather.isMeddling(BROKER)) this.inspectAtServer(to, message);
      deliver(message);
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
    (carriers[0] === BROKER ? this.served : this.relayed).add(pair);
    const carrier = carriers[0] === BROKER ? SERVER : world.withKey(carriers[0]);
    return carrier ? Math.min(steadyFor, weather.peaceBetween(one, carrier), weather.peaceBetween(carrier, other)) : 0;
  }

  /** A member's key, or the broker's name. */
  carrierOf(device: Device, other: Device) {
    const path = device.life?.room.mesh.pathTo(other.key);
    return path?.kind === 'member' ? path.carrier : path?.kind === 'server' ? BROKER : null;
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
    const isAtRelay = (device: Device) =>
      device.inRoom &&
      Math.min(device.life!.clock.now(), this.weather.peaceBetween(device, SERVER)) > AT_RELAY_WITHIN_MS;
    const unheardFor = world.time.now - (this.heardAt.get(pair) ?? 0);
    if (world.relay.isOffered && unheardFor > AT_RELAY_WITHIN_MS && isAtRelay(one) && isAtRelay(other))
      world.fail(INVARIANTS.detour, `${one.name} does not hear ${other.name}, though both reach the relay`);
    const reaches = (device: Device, third: Device) =>
      device !== third &&
      this.carrierOf(device, third) === null &&
      Math.min(this.peaceBetween(device, third), streams.heardFor(device, third)) > RELAYED_WITHIN_MS;
    const third = world.devices.find((each) => reaches(one, each) && reaches(other, each));
    if (third)
      world.fail(INVARIANTS.detour, `${one.name} does not hear ${other.name}, though both reach ${third.name}`);
  }

  private inspect(from: string, to: string, [, kind, device, packet]: CarrierFrame) {
    if (kind === 'from') this.count(`${this.world.name(device)} through ${from}`, CARRIED_FRAMES);
    if (kind === 'to') this.inspectPacket(from, to, parsePacket(hexToBytes(packet)));
  }

  private inspectAtServer(to: string, message: Uint8Array) {
    const from = `line ${numberAt(message, 0)}`;
    if (markOf(message) === OUTSIDERS_MARK) this.world.fail(INVARIANTS.outsider, `an outsider reached ${to}`);
    this.count(`${from} through the server`, LIMITS.member.messages);
    this.inspectPacket(from, 'the server', parsePacket(message.subarray(LINE_BYTES)));
  }

  private count(route: string, [atOnce, eachSecond]: readonly [number, number]) {
    const count = (this.carriedThisSecond.get(route) ?? 0) + 1;
    this.carriedThisSecond.set(route, count);
    if (count > atOnce + eachSecond) this.world.fail(INVARIANTS.carrier, `no bound holds ${route}`);
  }

  private inspectPacket(from: string, to: string, packet: Packet | null) {
    const { world } = this;
    if (packet?.[0] !== 'data') return;
    const sealed = bytesToHex(packet[3]);
    if (PLAIN.test(sealed)) world.fail(INVARIANTS.carrier, `${to} can read what ${from} sends`);
    const beginning = sealed.slice(0, TELLING_DIGITS);
    if (this.beginnings.has(beginning)) world.fail(INVARIANTS.carrier, `${from} has used a key and nonce again`);
    this.beginnings.add(beginning);
  }
}
