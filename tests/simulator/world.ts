import type { Game } from '../../src/lib/games/game';
import { seededRandom, type Random } from '../../src/lib/core/random';
import type { Clock } from '../../src/lib/net/clock';
import { MemoryNetwork } from '../support/memory-network';
import type { Message } from '../../src/lib/table/protocol';
import type { SavedMatch, TableSnapshot } from '../../src/lib/table/table';
import { MemoryRelay } from '../support/memory-relay';
import type { Device } from './device';
import { Positions } from './positions';
import { Scheduler } from './scheduler';

/** Hears what the shipped code says and shows, and may not change it. */
export interface Observer {
  booted?(device: Device): void;
  sent?(device: Device, match: string, to: string, message: Message): void;
  /** Called before the table gets the message. */
  arriving?(device: Device, match: string, from: string, message: Message): void;
  stored?(device: Device, match: SavedMatch): void;
  shown?(device: Device, snapshot: TableSnapshot): void;
  eachSecond?(): void;
}

export interface Failure {
  invariant: string;
  detail: string;
}

/** All that the parts of one run share. */
export class World {
  readonly time = new Scheduler();
  readonly network = new MemoryNetwork();
  /** The server's, which never stops. */
  readonly clock: Clock = {
    now: () => this.time.now,
    date: () => this.time.now,
    after: (milliseconds, action) => this.time.after(milliseconds, action),
  };
  readonly relay = new MemoryRelay(this.network, this.clock);
  readonly devices: Device[] = [];
  readonly observers: Observer[] = [];
  readonly trace: string[] = [];
  readonly random: Random;
  readonly positions: Positions;
  failure: Failure | null = null;
  private readonly names = new Map<string, string>();

  constructor(seed: number, chooseGame: (random: Random) => Game) {
    this.random = seededRandom(seed);
    this.positions = new Positions(chooseGame(this.random));
    this.time.every(1000, () => this.observers.forEach((observer) => observer.eachSecond?.()));
  }

  get game() {
    return this.positions.game;
  }

  readonly randomBytes = (length: number) => new Uint8Array(length).map(() => this.random(256));

  chance(percent: number) {
    return this.random(100) < percent;
  }

  between(least: number, most: number) {
    return least + this.random(most - least + 1);
  }

  name(key: string, name = this.names.get(key) ?? key) {
    this.names.set(key, name);
    return name;
  }

  withKey(key: string) {
    return this.devices.find((device) => device.key === key);
  }

  log(line: string) {
    this.trace.push(`${(this.time.now / 1000).toFixed(3).padStart(8)}  ${line}`);
  }

  fail(invariant: string, detail: string) {
    if (this.failure) return;
    this.failure = { invariant, detail };
    this.log(`BROKEN: ${invariant}: ${detail}`);
  }
}
