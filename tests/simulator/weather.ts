import { pick, shuffled } from '../../src/lib/core/random';
import { BROKER } from '../support/memory-network';
import { relayKeyOf } from '../../src/lib/room/entry/keys';
import { epochAbove } from '../../src/lib/table/consensus/epoch';
import type { Message } from '../../src/lib/table/protocol';
import type { Device } from './device';
import { flood, FLOODERS_MARK, intrude, meddle, meddleAtServer, OUTSIDERS_MARK, TRICKS } from './meddling';
import type { Observer, World } from './world';

/** What one fault does to traffic from one node to another. Loss and doubling are in percent. */
interface Harm {
  cut?: boolean;
  loss?: number;
  doubling?: number;
  delay?: number;
}

type Route = [from: string, to: string];

/** How long faults last, in milliseconds: one of these ranges. */
type Durations = [least: number, most: number][];
const ANY: Durations = [1000, 5000, 12_000, 12_000, 25_000, 70_000].map((most) => [100, most]);
const HUNTED: Durations = [
  [100, 1000],
  [5500, 9000],
  [5500, 9000],
  [9000, 15_000],
];

/** Until the faults stop. */
export const LASTING = 1_000_000;

/** The messages right after which a fault hurts most. */
const AMBUSHED: Message['type'][] = [
  'copy',
  'copy',
  'ack',
  'ack',
  'update',
  'claim',
  'grant',
  'grant',
  'opening',
  'bytes',
  'reveal',
  'move',
];

/** Makes faults, ends them, and knows since when each link and device has been left in peace. */
export class Weather implements Observer {
  private readonly harms = new Map<string, Harm[]>();
  private readonly active = new Map<string, number>();
  private readonly lastEnded = new Map<string, number>();
  private readonly endings = new Set<() => void>();
  private readonly meddlers = new Set<string>();
  private durations = ANY;
  private ambush: { type: Message['type']; victims: Device[] } | null = null;

  constructor(private readonly world: World) {
    const latency = pick([2, 10, 40, 120], world.random);
    world.network.faults = {
      reaches: (from, to) => !this.harms.get(from + to)?.some(({ cut }) => cut),
      delays: (from, to, text) => {
        const delays = [latency];
        for (const { loss = 0, doubling = 0, delay = 0 } of this.harms.get(from + to) ?? []) {
          if (text !== null && world.chance(loss)) return [];
          delays[0] += world.random(delay + 1);
          if (text !== null && world.chance(doubling)) delays.push(latency + world.random(3000));
        }
        return delays;
      },
    };
  }

  /** For how long neither device, nor the link between them, has had a fault. */
  peaceBetween(one: { name: string }, other: { name: string }) {
    const subjects = [one.name, other.name, one.name + other.name, other.name + one.name];
    if (subjects.some((subject) => this.active.get(subject))) return 0;
    return this.world.time.now - Math.max(...subjects.map((subject) => this.lastEnded.get(subject) ?? 0));
  }

  /** One fault, which touches only these devices and their links. */
  strike(victims: Device[]) {
    const { world } = this;
    const victim = pick(victims, world.random);
    const others = world.devices.filter((device) => device !== victim);
    const faults = [
      () => this.isolate(victim),
      () => this.cut([victim.name, pick(others, world.random).name], world.chance(50)),
      () => this.cut([pick(others, world.random).name, victim.name], false),
      () => this.disturb(victim, world.chance(50) ? others : [pick(others, world.random)]),
      () => this.freeze(victim),
      () => this.crash(victim),
      () => this.spoilWrites(victim),
      () => (this.ambush = { type: pick(AMBUSHED, world.random), victims }),
      () => (this.ambush = { type: pick(AMBUSHED, world.random), victims }),
    ];
    if (victims.length === 1) faults.push(() => this.usurp(victim));
    else
      faults.push(
        () => this.partition(),
        () => this.partition(),
        () => this.stopBroker(),
        () => this.block(victim, pick(others, world.random), this.duration()),
        () => this.meddle(victim),
      );
    if (world.relay.isOffered) faults.push(() => this.cut([victim.name, BROKER], true));
    if (world.relay.isOffered && victims.length > 1) faults.push(() => this.abuseRelay());
    pick(faults, world.random)();
  }

  /** Two devices have no path to each other, though they reach everyone else. */
  block(one: Device, other: Device, duration = LASTING) {
    const routes = this.routesBetween([one.name], [other.name]);
    this.harm(`${one.name} and ${other.name} are blocked`, routes, { cut: true }, duration);
  }

  /** A device's code is altered, and it abuses the links that it carries or the carriers that it has. */
  meddle(device: Device) {
    const { world, meddlers } = this;
    if (!device.isAwake || meddlers.has(device.name)) return;
    meddlers.add(device.name);
    const trick = pick(Object.keys(TRICKS), world.random);
    const restore = meddle(world, device, trick);
    const [carrier, victim] = shuffled(world.devices, world.random).filter((other) => other !== device);
    if (victim && world.chance(15)) flood(device, carrier, victim);
    this.during(`${device.name}, as a carrier, ${trick}`, [device.name], this.duration(), () => {
      restore();
      meddlers.delete(device.name);
    });
  }

  /** The server's code is altered; or someone outside the room, or a member who floods, sends through it. */
  abuseRelay() {
    const { world, meddlers } = this;
    const room = world.devices.find(({ disk }) => disk.room)?.disk.room;
    if (!room || meddlers.has(BROKER)) return;
    if (world.chance(30)) return intrude(world, room.code, pick([null, 'other'], world.random), OUTSIDERS_MARK, 1);
    if (world.chance(15)) return intrude(world, room.code, relayKeyOf(room.token), FLOODERS_MARK, 750);
    meddlers.add(BROKER);
    const trick = pick(Object.keys(TRICKS), world.random);
    const restore = meddleAtServer(world, trick);
    this.during(`the server ${trick}`, [BROKER], this.duration(), () => {
      restore();
      meddlers.delete(BROKER);
    });
  }

  /** A phone's network changes, and its sockets die without a word. */
  changeNetwork(device: Device) {
    this.harm(`${device.name} changes network`, this.routesBetween([device.name], [BROKER]), { cut: true }, 2000);
  }

  isMeddling(name: string) {
    return this.meddlers.has(name);
  }

  stopBroker(duration = this.duration()) {
    const names = this.world.devices.map(({ name }) => name);
    this.world.network.dropRegistrations();
    this.world.relay.drop();
    this.harm('the broker is down', this.routesBetween([BROKER], names), { cut: true }, duration);
  }

  /** Lies in wait for a host's or a voter's next word, and strikes for about as long as an election takes. */
  hunt() {
    const { world } = this;
    this.durations = HUNTED;
    this.ambush = { type: pick(['copy', 'copy', 'copy', 'update', 'ack'], world.random), victims: world.devices };
    if (world.chance(30)) this.spoilWrites(pick(world.devices, world.random));
    if (world.chance(30)) this.disturb(pick(world.devices, world.random), [pick(world.devices, world.random)]);
  }

  sent(device: Device, _match: string, to: string, message: Message) {
    const { world, ambush } = this;
    if (ambush?.type !== message.type || !ambush.victims.includes(device) || to === device.key) return;
    this.ambush = null;
    world.log(`ambush: ${device.name} has sent ${message.type}`);
    // A cut at once lets this message out, and none of those that were to go with it.
    if (world.chance(50))
      return void (world.chance(50) ? this.isolate(device) : this.isolate(device, world.withKey(to)));
    world.time.after(0, () => (world.chance(50) ? this.crash(device, world.between(0, 300)) : this.freeze(device)));
  }

  calm() {
    this.ambush = null;
    this.world.log('the faults stop');
    for (const end of [...this.endings]) end();
  }

  /** Ends the app's run without a word, and starts it again after a while. */
  crash(device: Device, downFor = this.duration(), mayForget = true) {
    const { world } = this;
    if (!device.life) return;
    // With nobody left who knows the room, there is no room to heal.
    const roomIsKnown = world.devices.some((other) => other !== device && other.disk.room);
    const forgets =
      mayForget && roomIsKnown ? pick([...Array<string>(14).fill(''), 'everything', 'its matches'], world.random) : '';
    device.crash();
    if (world.chance(50)) {
      world.network.dropRegistrations(device.name);
      world.relay.drop(device.name);
    }
    if (forgets === 'everything') device.wipe();
    if (forgets === 'its matches') {
      device.disk.matches.clear();
      device.lapses++;
    }
    this.during(`${device.name} crashes${forgets && ` and forgets ${forgets}`}`, [device.name], downFor, () =>
      device.boot(),
    );
  }

  private duration() {
    const { world } = this;
    return world.between(...pick(this.durations, world.random));
  }

  private during(what: string, subjects: string[], duration: number, undo: () => void) {
    const { world, active } = this;
    world.log(what);
    for (const subject of subjects) active.set(subject, (active.get(subject) ?? 0) + 1);
    const end = () => {
      if (!this.endings.delete(end)) return;
      world.log(`over: ${what}`);
      for (const subject of subjects) {
        active.set(subject, active.get(subject)! - 1);
        this.lastEnded.set(subject, world.time.now);
      }
      undo();
    };
    this.endings.add(end);
    world.time.after(duration, end);
  }

  private harm(what: string, routes: Route[], harm: Harm, duration = this.duration()) {
    const keys = routes.map(([from, to]) => from + to);
    for (const key of keys) this.harms.set(key, [...(this.harms.get(key) ?? []), harm]);
    this.during(what, keys, duration, () => {
      for (const key of keys)
        this.harms.set(
          key,
          this.harms.get(key)!.filter((other) => other !== harm),
        );
    });
  }

  private routesBetween(some: string[], others: string[]) {
    return some.flatMap((one) =>
      others.flatMap((other): Route[] => [
        [one, other],
        [other, one],
      ]),
    );
  }

  private cut([from, to]: Route, bothWays: boolean) {
    const routes: Route[] = bothWays ? this.routesBetween([from], [to]) : [[from, to]];
    this.harm(`cut ${from} ${bothWays ? '<->' : '->'} ${to}`, routes, { cut: true });
  }

  private isolate(victim: Device, except?: Device) {
    const others = this.world.devices
      .filter((device) => device !== victim && device !== except)
      .map(({ name }) => name);
    const routes = this.routesBetween([victim.name], except ? others : [...others, BROKER]);
    this.harm(`${victim.name} is cut off${except ? ` from all but ${except.name}` : ''}`, routes, { cut: true });
  }

  private partition() {
    const { world } = this;
    const names = shuffled(world.devices, world.random).map(({ name }) => name);
    const some = names.splice(0, world.between(1, names.length - 1));
    this.harm(`split ${some.join('')} | ${names.join('')}`, this.routesBetween(some, names), { cut: true });
  }

  private disturb(victim: Device, others: Device[]) {
    const { random } = this.world;
    const names = others.map(({ name }) => name);
    const harm = {
      loss: pick([0, 10, 30, 60], random),
      doubling: pick([0, 20], random),
      delay: pick([50, 800, 4000], random),
    };
    const what = `${victim.name} <-> ${names.join('')}: ${harm.loss}% lost, ${harm.doubling}% doubled, up to ${harm.delay} ms late`;
    this.harm(what, this.routesBetween([victim.name], names), harm);
  }

  private freeze(device: Device) {
    const { life } = device;
    if (!device.isAwake) return;
    device.freeze();
    this.during(`${device.name} freezes`, [device.name], this.duration(), () => life === device.life && device.thaw());
  }

  private spoilWrites(device: Device) {
    if (device.writes !== 'sound') return;
    device.writes = this.world.chance(50) ? 'slow' : 'failing';
    this.during(
      `${device.name}'s writes are ${device.writes}`,
      [device.name],
      this.duration(),
      () => (device.writes = 'sound'),
    );
  }

  /** A guest with altered code claims the table, to be given shares. */
  private usurp(device: Device) {
    const match = device.atTable?.matchId ?? '';
    const opening = (device.disk.matches.get(match)?.data as { opening?: { deal: number; voters: string[] } })?.opening;
    const rank = opening?.voters.indexOf(device.key) ?? -1;
    if (!opening || rank < 0 || !device.isAwake) return;
    this.world.log(`${device.name} claims the table without cause`);
    const claim = { type: 'claim', deal: opening.deal, epoch: epochAbove(1000, rank) } as const;
    for (const voter of opening.voters)
      if (voter !== device.key) device.life!.topics.get(match)!.topic.send(voter, claim);
  }
}
