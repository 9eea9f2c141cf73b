import { majorityOf } from '../../src/lib/table/consensus/epoch';
import type { Opening } from '../../src/lib/table/opening';
import type { Message } from '../../src/lib/table/protocol';
import type { TableSnapshot } from '../../src/lib/table/table';
import type { Device } from './device';
import { INVARIANTS } from './invariants';
import type { RelayCheck } from './relay-check';
import type { StreamCheck } from './stream-check';
import type { Observer, World } from './world';

/** Long enough for every delayed message to land, and for a heartbeat to follow. */
const SETTLED_MS = 8000;
const RESUME_WITHIN_MS = 30_000;

interface Reign {
  table: unknown;
  match: string;
  deal: number;
  epoch: number;
  since: number;
}

function subsetsOf<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsetsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The shares of invariant 4, and invariants 5 and 6. */
export class HostCheck implements Observer {
  takeovers = 0;
  /** Those who have committed under their own epoch, and still host. */
  readonly reigns = new Map<Device, Reign>();
  private readonly latest = new Map<string, Opening>();
  private readonly servedAt = new Map<string, number>();
  private readonly needless = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly relays: RelayCheck,
    private readonly streams: StreamCheck,
  ) {}

  sent(device: Device, match: string, to: string, message: Message) {
    const { world } = this;
    if (message.type === 'opening' && message.opening.deal > (this.latest.get(match)?.deal ?? -1)) {
      this.latest.set(match, message.opening);
      this.servedAt.set(match, world.time.now);
    }
    if (message.type === 'update') {
      const { deal, epoch } = message.update;
      const reign = this.reignOf(device);
      if (reign?.deal === deal && reign.epoch === epoch) return;
      if (epoch > 0) this.takeovers++;
      this.reigns.set(device, { table: device.life!.topics.get(match), match, deal, epoch, since: world.time.now });
    }
    if (message.type === 'grant' && this.needless.has(`${device.key} ${match} ${message.deal} ${message.epoch}`)) {
      world.fail(INVARIANTS.secrecy, `${device.name} hears the host, and gave ${world.name(to)} a share`);
    }
  }

  arriving(device: Device, match: string, from: string, message: Message) {
    if (message.type !== 'claim') return;
    const claim = `${device.key} ${match} ${message.deal} ${message.epoch}`;
    const promise = device.statusAt(match, from)?.[2] ?? 0;
    // It may have answered this claim before, while it was lost.
    if (promise === message.epoch) return;
    const hearsHost = this.world.devices.some((host) => {
      const reign = this.reignOf(host);
      if (reign?.match !== match || reign.deal !== message.deal || promise > reign.epoch) return false;
      return this.world.time.now - reign.since > 1000 && this.steadyFor(device, host, match) >= SETTLED_MS;
    });
    if (hearsHost) this.needless.add(claim);
    else this.needless.delete(claim);
  }

  shown(host: Device, { hosting, ended, matchId }: TableSnapshot) {
    const reign = this.reigns.get(host);
    if (!reign || hosting || reign.table !== host.life!.topics.get(matchId)) return;
    this.reigns.delete(host);
    const opening = this.latest.get(matchId);
    if (ended || opening?.deal !== reign.deal) return;
    const loyal = this.votersOf(opening).filter((voter) => {
      const [, deal, promise] = voter.statusAt(matchId, voter === host ? this.otherThan(host) : host.key) ?? [];
      const isSteady = voter === host || this.steadyFor(voter, host, matchId) >= SETTLED_MS;
      return isSteady && deal === reign.deal && typeof promise === 'number' && promise <= reign.epoch;
    });
    if (loyal.includes(host) && loyal.length >= majorityOf(opening.voters)) {
      const names = loyal.map(({ name }) => name).join('');
      this.world.fail(INVARIANTS.stability, `${host.name} stepped down, though ${names} were with it`);
    }
  }

  eachSecond() {
    const { world } = this;
    for (const [match, opening] of this.latest) {
      const served = world.devices.some((host) => {
        const reign = host.isAwake && this.reignOf(host);
        return reign && reign.match === match && reign.deal >= opening.deal;
      });
      if (served) this.servedAt.set(match, world.time.now);
      if (world.time.now - this.servedAt.get(match)! <= RESUME_WITHIN_MS) continue;
      const able = this.votersOf(opening).filter((voter) => this.canVote(voter, match, opening));
      const quorum = subsetsOf(able, majorityOf(opening.voters)).find((group) =>
        group.every((one) => group.every((other) => this.steadyFor(one, other, match) > RESUME_WITHIN_MS)),
      );
      if (quorum) world.fail(INVARIANTS.recovery, `${quorum.map(({ name }) => name).join('')} have no host`);
    }
  }

  reignOf(device: Device) {
    const reign = this.reigns.get(device);
    const current = reign && device.life?.topics.get(reign.match) === reign.table;
    const [, deal, , role] = (current && device.statusAt(reign.match, this.otherThan(device))) || [];
    return role === 'hosting' && deal === reign?.deal ? reign : undefined;
  }

  votersOf(opening: Opening) {
    return opening.voters.flatMap((key) => this.world.withKey(key) ?? []);
  }

  openingOf(match: string) {
    return this.latest.get(match);
  }

  /** A table answers only for those who are at it, so ask on behalf of another member. */
  private otherThan(device: Device) {
    return device.atTable?.setup.members.find((member) => member.device && member.device !== device.key)?.device ?? '';
  }

  private canVote(voter: Device, match: string, opening: Opening) {
    const [, deal, promise, role] = voter.statusAt(match, this.otherThan(voter)) ?? [];
    return role !== undefined && role !== 'ended' && deal === opening.deal && promise !== null;
  }

  /** For how long both have been at this table and heard each other, with no fault. */
  private steadyFor(one: Device, other: Device, match: string) {
    const { now } = this.world.time;
    const seatedFor = [one, other].map((device) =>
      device.atTable?.matchId === match && !device.atTable.ended ? now - device.life!.tableSince : 0,
    );
    const heardFor = one === other ? [] : [this.streams.heardFor(one, other), this.streams.heardFor(other, one)];
    return Math.min(this.relays.peaceBetween(one, other), ...seatedFor, ...heardFor);
  }
}
