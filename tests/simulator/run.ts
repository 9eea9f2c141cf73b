import { duel } from '../../src/lib/games/duel/duel';
import type { Game } from '../../src/lib/games/game';
import { PRESETS, atSeats } from '../../src/lib/games/mighty/presets';
import { mighty } from '../../src/lib/games/mighty/mighty';
import { pick, type Random, shuffled } from '../../src/lib/core/random';
import { codeAddress } from '../../src/lib/net/address';
import { AUTOMATIC_NETWORK } from '../../src/lib/net/network';
import { secretOf } from '../../src/lib/room/entry/keys';
import type { Visit } from '../../src/lib/room/room';
import { newRoom } from '../../src/lib/room/saved-room';
import { majorityOf } from '../../src/lib/table/consensus/epoch';
import type { Ending } from '../../src/lib/table/table';
import { pairingOf } from '../support/pairing';
import { Device } from './device';
import { HistoryCheck } from './history-check';
import { HostCheck } from './host-check';
import { INVARIANTS } from './invariants';
import { Narrator } from './narrator';
import { pebbles } from './pebbles';
import { Players } from './players';
import { RelayCheck } from './relay-check';
import { StoreCheck } from './store-check';
import { StreamCheck } from './stream-check';
import { LASTING, Weather } from './weather';
import { World, type Failure } from './world';

const PLAY_ENDS_WITHIN_MS = 300_000;
/** The member in charge dials its own code every 30 s. */
const ROOM_HEALS_WITHIN_MS = 50_000;
const TAKEOVER_WITHIN_MS = 10_000;
/** A relayed link tries the direct path every 30 s. */
const DIRECT_WITHIN_MS = 45_000;

/**
 * `storm`: any fault, anywhere. `hunt`: whoever hosts or claims is struck in mid-message, again and again.
 * `bad guest`: any fault, at one guest. `dead host`: no fault but that, maybe twice, and one blocked pair among five.
 * `blocked`: some pairs have no path from the start, carriers meddle, and then a storm comes.
 * `no broker`: the phones pair by hand, and then the host dies.
 * `no udp`: every link runs through the server, and the host dies, a phone changes network, or the server meddles
 * before a storm.
 */
const SCENARIOS = [
  ...Array<'storm'>(5).fill('storm'),
  'hunt',
  'hunt',
  'hunt',
  'bad guest',
  'dead host',
  'blocked',
  'no broker',
  'no udp',
] as const;

export interface Report {
  seed: number;
  game: string;
  seats: number;
  failure: Failure | null;
  trace: string[];
  endings: Ending[];
  takeovers: number;
  /** The pairs whose link ran through a third at some time. */
  relayed: number;
  /** And through the server. */
  served: number;
  /** Milliseconds from a host's death on a sound network until every player follows the next. */
  takeoverTimes: number[];
}

function chooseGame(random: Random): Game {
  const lot = random(100);
  return lot < 4 ? mighty : lot < 12 ? duel : pebbles;
}

function optionsFor(game: Game, seats: number, random: Random) {
  if (game.id === 'pebbles') return { seats };
  if (game.id === 'duel') return pick(Object.values(game.presets), random);
  return { ...atSeats(pick(Object.values(PRESETS), random), seats), extraSeats: pick(['kill', 'sitOut'], random) };
}

/** One seeded evening: people gather in a room and play, faults come and go, and then all must end well. */
class Run {
  readonly world: World;
  readonly seats: number;
  readonly takeoverTimes: number[] = [];
  readonly endings = new Map<string, Ending>();
  readonly hosts: HostCheck;
  readonly relays: RelayCheck;
  private readonly weather: Weather;
  private readonly streams: StreamCheck;
  private readonly players: Players;
  private readonly scenario: (typeof SCENARIOS)[number];
  private invite: Visit = { code: '', network: AUTOMATIC_NETWORK };

  constructor(seed: number, everything: boolean) {
    const world = (this.world = new World(seed, chooseGame));
    this.seats = world.game.id === 'duel' ? 2 : pick([2, 3, 4, 5, 5, 5, 6, 7], world.random);
    // Two are too few to take over from each other.
    this.scenario = this.seats === 2 ? 'storm' : pick(SCENARIOS, world.random);
    world.network.evicts = world.chance(50);
    world.relay.isOffered = this.scenario === 'no udp' || (this.scenario === 'storm' && world.chance(25));
    this.weather = new Weather(world);
    this.streams = new StreamCheck(world);
    this.streams.calm = this.scenario !== 'storm';
    this.relays = new RelayCheck(world, this.weather, this.streams);
    this.hosts = new HostCheck(world, this.relays, this.streams);
    this.players = new Players(
      world,
      pick([300, 1500, 4000], world.random),
      this.scenario === 'storm' && world.chance(40),
    );
    const { weather, streams, relays, hosts, players } = this;
    world.observers.push(
      new Narrator(world, everything),
      new HistoryCheck(world),
      new StoreCheck(world),
      streams,
      relays,
      hosts,
      weather,
      players,
      {
        shown: (_device, { matchId, ended }) => void (ended && this.endings.set(matchId, ended)),
      },
    );
  }

  async play() {
    const stages = {
      storm: () => this.storm(this.world.devices),
      hunt: () => this.hunt(),
      'bad guest': () => this.badGuest(),
      'dead host': () => this.deadHost(),
      blocked: () => this.blocked(),
      'no broker': () => this.deadHost(),
      'no udp': () => this.noUdp(),
    };
    for (const stage of [() => this.gather(), stages[this.scenario], () => this.finishPlay(), () => this.heal()]) {
      if (!this.world.failure) await stage();
    }
  }

  /** Lets time pass until `isDone`, or until an invariant breaks. */
  private pass(milliseconds: number, isDone = () => false) {
    return this.world.time.run(milliseconds, () => this.world.failure !== null || isDone());
  }

  private async expect(invariant: string, detail: string, milliseconds: number, isDone: () => boolean) {
    let checkedAt = -Infinity;
    const isDoneNow = () => this.world.time.now - checkedAt >= 20 && ((checkedAt = this.world.time.now), isDone());
    if (!(await this.pass(milliseconds, isDoneNow))) this.world.fail(invariant, detail);
  }

  private async gather() {
    const { world } = this;
    const { game, random } = world;
    const { seats } = this;
    const people = Math.min(
      seats,
      this.scenario === 'storm' ? pick([2, 3, 3, 3, 4, 5, 5, 7], random) : world.between(3, 6),
    );
    const watchers = seats === 2 ? random(2) : 0;
    const terms = {
      game: game.id,
      options: optionsFor(game, seats, random),
      length: game.id === 'pebbles' ? world.between(2, 4) : 1,
      turnSeconds: world.chance(20) ? 3 : null,
      botLevels: Array<string>(seats).fill('club'),
    };
    const room = { ...newRoom(world.randomBytes, terms, AUTOMATIC_NETWORK) };
    room.plan.rotates = false;
    this.invite = { code: room.code, network: room.network, secret: secretOf(room.token) };
    world.log(`${people} people play ${game.id} at ${seats} seats: ${this.scenario}`);
    for (const name of 'ABCDEFG'.slice(0, people + watchers))
      new Device(world, name, this.invite, name === 'A' ? room : null);
    if (this.scenario === 'blocked') this.blockPairs(world.between(1, 3));
    // Whichever two hosts die, the pair still has a third.
    if (this.scenario === 'dead host' && people >= 5) this.blockPairs(1);
    if (this.scenario === 'no broker') this.weather.stopBroker(LASTING);
    for (const [index, one] of this.scenario === 'no udp' ? world.devices.entries() : []) {
      for (const other of world.devices.slice(index + 1)) this.weather.block(one, other);
    }
    for (const device of world.devices) device.boot();
    if (this.scenario === 'no broker') await this.pairByHand();
    else await this.expect(INVARIANTS.room, 'the room did not fill', 40_000, () => this.isOneRoom());
    world.devices[0].life!.room.member?.start();
  }

  /** One of the opener's guests reaches everyone, so that every pair has a third. */
  private blockPairs(count: number) {
    const { world } = this;
    const hub = pick(world.devices.slice(1), world.random);
    const rest = shuffled(world.devices, world.random).filter((device) => device !== hub);
    const pairs = rest.flatMap((one, index) => rest.slice(index + 1).map((other) => [one, other]));
    for (const [one, other] of pairs.slice(0, count)) this.weather.block(one, other);
    world.log(`${hub.name} reaches everyone`);
  }

  /** Each newcomer swaps codes with any one member. */
  private async pairByHand() {
    const { world } = this;
    const { devices } = world;
    for (let count = 1; count < devices.length && !world.failure; count++) {
      const [member, newcomer] = [devices[world.random(count)], devices[count]].map(({ life, name }) =>
        pairingOf(life!.room, { clock: life!.clock, handshaker: world.network.handshaker(name, life!.clock) }),
      );
      member.offer();
      for (const [shows, reads] of [
        [member, newcomer],
        [newcomer, member],
      ]) {
        await this.pass(world.between(200, 3000));
        reads.read(shows.state.code!);
      }
      await this.expect(INVARIANTS.room, 'a paired phone did not get in', 5000, () => devices[count].inRoom !== null);
    }
    await this.expect(INVARIANTS.detour, 'the paired phones did not all link directly', 20_000, () => {
      return this.isAllDirect() && devices.every(({ inRoom }) => inRoom?.members.length === devices.length);
    });
  }

  private async blocked() {
    const { world, relays } = this;
    for (let rounds = world.between(1, 3); rounds > 0; rounds--) {
      const carriers = world.devices.flatMap((one) =>
        world.devices.flatMap((other) => relays.carrierOf(one, other) ?? []),
      );
      const carrier = world.devices.find(({ key }) => carriers.includes(key));
      if (carrier) this.weather.meddle(carrier);
      await this.pass(world.between(1000, 10_000));
    }
    await this.storm(world.devices);
  }

  private async noUdp() {
    const { world } = this;
    if (world.chance(30)) return this.deadHost();
    if (world.chance(25)) {
      this.weather.changeNetwork(pick(world.devices, world.random));
      return void (await this.pass(55_000));
    }
    for (let rounds = world.between(1, 3); rounds > 0; rounds--) {
      this.weather.abuseRelay();
      await this.pass(world.between(1000, 10_000));
    }
    await this.storm(world.devices);
  }

  private async storm(victims: Device[]) {
    const { world } = this;
    const longestLull = pick([1500, 4000, 10_000], world.random);
    const end = world.time.now + world.between(15_000, 60_000);
    while (
      world.time.now < end &&
      !(await this.pass(world.random(longestLull), () => this.isPlayOver() && this.endings.size > 0))
    ) {
      this.weather.strike(victims);
    }
  }

  private async hunt() {
    const { world, hosts } = this;
    await this.pass(3000, () => hosts.reigns.size > 0);
    for (let rounds = world.between(3, 6); rounds > 0 && !world.failure && !this.isPlayOver(); rounds--) {
      const elections = hosts.takeovers;
      this.weather.hunt();
      await this.pass(10_000, () => hosts.takeovers > elections);
      await this.pass(world.random(800));
    }
  }

  private async badGuest() {
    const { world } = this;
    const [host, ...guests] = world.devices;
    await this.expect(INVARIANTS.ending, 'no hand was dealt', 10_000, () =>
      world.devices.every((each) => each.atTable?.view),
    );
    // Once this match is over, its host may sit down as a guest at another.
    const hosted = host.atTable?.matchId;
    world.observers.push({
      shown: (device, { matchId, hosting, ended }) => {
        if (device === host && matchId === hosted && !hosting && !ended)
          world.fail(INVARIANTS.stability, `${host.name} stepped down`);
      },
    });
    await this.storm([pick(guests, world.random)]);
  }

  private async deadHost() {
    const { world, hosts } = this;
    for (let deaths = 0; deaths < 2 && !world.failure; deaths++) {
      await this.pass(world.between(1500, 6000));
      const host = world.devices.find((device) => hosts.reignOf(device));
      if (!host || host.atTable!.result) return;
      const opening = hosts.openingOf(host.atTable!.matchId)!;
      this.weather.crash(host, 60_000, false);
      const left = hosts.votersOf(opening).filter((voter) => voter.life);
      if (left.length < majorityOf(opening.voters)) return;
      const diedAt = world.time.now;
      const isFollowed = (heir: Device) =>
        hosts.reignOf(heir) && left.every((each) => each.atTable?.host?.name === heir.name);
      await this.expect(
        INVARIANTS.takeover,
        `nobody replaced ${host.name}`,
        TAKEOVER_WITHIN_MS,
        () => this.isPlayOver() || left.some(isFollowed),
      );
      if (!this.isPlayOver()) this.takeoverTimes.push(world.time.now - diedAt);
    }
  }

  private async finishPlay() {
    this.weather.calm();
    this.players.calm = this.streams.calm = true;
    const isAllOver = () => this.isPlayOver() && this.world.devices.every(({ disk }) => disk.matches.size === 0);
    await this.expect(
      INVARIANTS.ending,
      'a table is still open, or a match still saved',
      PLAY_ENDS_WITHIN_MS,
      isAllOver,
    );
  }

  private async heal() {
    const { world, streams } = this;
    const pairs = world.devices.flatMap((from) => world.devices.map((to) => [from, to] as const));
    await this.expect(INVARIANTS.room, 'the room did not become one', ROOM_HEALS_WITHIN_MS, () => this.isOneRoom());
    await this.expect(INVARIANTS.detour, 'a link is still relayed', DIRECT_WITHIN_MS, () => this.isAllDirect());
    if (world.failure) return;
    let missing = pairs;
    // A number may go down with a stream that is just being replaced.
    for (let round = 0; round < 10 && missing.length > 0; round++) {
      for (const [from, to] of missing) streams.count(from, to, 1);
      await this.pass(
        1000,
        () => (missing = missing.filter(([from, to]) => !streams.hasArrived(from, to))).length === 0,
      );
    }
    if (missing.length > 0) world.fail(INVARIANTS.stream, 'a number never arrived');
    const newcomer = new Device(world, 'N', this.invite, null);
    newcomer.boot();
    await this.expect(INVARIANTS.room, 'a newcomer did not get in', 30_000, () => newcomer.inRoom !== null);
  }

  private isPlayOver() {
    return this.world.devices.every(({ atTable, life }) => !life || !atTable || (atTable.ended && !atTable.sequel));
  }

  private isAllDirect() {
    const { devices } = this.world;
    return devices.every((one) =>
      devices.every((other) => one.life?.room.mesh.health(other.key).heard && !this.relays.carrierOf(one, other)),
    );
  }

  private isOneRoom() {
    const { devices, network } = this.world;
    const holder = devices.find(({ name }) => name === network.holderOf(codeAddress(this.invite.code)));
    return devices.every(({ inRoom }) => {
      const here = inRoom?.members.filter((member) => member.here && this.world.withKey(member.device));
      return holder && inRoom?.inCharge === holder.key && here?.length === devices.length;
    });
  }
}

export async function simulate(seed: number, everything = false): Promise<Report> {
  const run = new Run(seed, everything);
  const { world } = run;
  const onError = (error: unknown) => world.fail(INVARIANTS.noError, (error as Error).stack ?? String(error));
  process.on('unhandledRejection', onError);
  await run.play().catch(onError);
  await new Promise(setImmediate);
  process.off('unhandledRejection', onError);
  const { failure, trace, game } = world;
  const { takeoverTimes, hosts, endings } = run;
  return {
    seed,
    seats: run.seats,
    game: game.id,
    failure,
    trace,
    endings: [...endings.values()],
    takeovers: hosts.takeovers,
    relayed: run.relays.relayed.size,
    served: run.relays.served.size,
    takeoverTimes,
  };
}
