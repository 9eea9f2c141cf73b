import type { Cancel } from '$lib/net/clock';
import type { DeviceId, TopicListener } from '$lib/net/mesh';
import { currentDeal, currentMembers, takesPart, votersOf } from '../context';
import { GONE_MS } from '../peers';
import type { Farewell, Message, Status } from '../protocol';
import { Session, type SessionParts } from '../session';
import { devicesOf } from '../setup';
import type { Condition } from '../client/snapshot';
import type { TableSnapshot } from '../table';
import { abandonedFor, linger, makeSequel, stopLingering } from './ending';
import { SharedHostRole } from './shared-host-role';
import { messageSchema, statusSchema } from './schemas';
import { isIndispensable, seatStatus, troubleOf, type HostContact } from './trouble';

const TICK_MS = 500;

/** A session among several devices: it follows who is here, decides whose word counts, and tells how the match ended. */
export class SharedSession extends Session<SharedHostRole> {
  private announced = '';
  private cancelTick: Cancel | null = null;
  private hostedAt = this.context.clock.now();
  /** The player has chosen to wait for as long as this absence lasts. */
  private patient = false;

  constructor(parts: SessionParts) {
    super(parts, SharedHostRole);
  }

  get lacksMajority(): boolean {
    return this.condition().trouble?.kind === 'noMajority';
  }

  keepWaiting(): void {
    this.patient = true;
    this.review();
  }

  stopWaiting(): void {
    if (this.secondsToWait !== null) this.conclude({ reason: 'discarded' });
  }

  override begin(publish: (snapshot: TableSnapshot) => void): void {
    const { matchData, mesh, peers } = this.context;
    stopLingering(mesh, matchData.setup.id);
    for (const device of [...votersOf(matchData), ...devicesOf(currentMembers(matchData))]) peers.expect(device);
    super.begin(publish);
    for (const device of peers.known) this.greet(device);
  }

  protected override closeTopic(): void {
    const { matchData, mesh, peers } = this.context;
    this.cancelTick?.();
    if (this.ending && peers.known.length > 0) linger(mesh, matchData.setup.id, () => super.closeTopic());
    else super.closeTopic();
  }

  protected listener(): TopicListener<Message, Status> {
    const { game, peers } = this.context;
    return {
      messageSchema: messageSchema(game),
      statusSchema,
      receive: (from, message) =>
        message.type === 'status'
          ? this.receiveStatus(from, message.status, message.fresh)
          : this.receive(from, message),
      status: (to) => (!this.closed && peers.concerns(to) ? this.status : null),
      receiveStatus: (from, status) => this.receiveStatus(from, status, false),
      streamStarted: (device) => {
        peers.restart(device);
        this.greet(device);
      },
      hearingChanged: (device, heard) => {
        if (heard) this.greet(device);
        this.review();
      },
    };
  }

  protected condition(): Condition {
    const { context, hostRole } = this;
    const contact: HostContact = { host: this.host, votes: hostRole.votes, notice: hostRole.notices.latest };
    const trouble = troubleOf(context, contact, this.client.shown);
    return {
      trouble,
      secondsToWait: this.secondsToWait,
      indispensable: isIndispensable(context),
      statusOf: (member) => seatStatus(context, contact, member),
    };
  }

  protected override reviewed(): void {
    const { clock, peers } = this.context;
    if (this.ending) return this.takeLeave();
    if (this.host !== null) this.hostedAt = clock.now();
    if (this.abandonedFor < GONE_MS) this.patient = false;
    if (this.secondsToWait === 0) return this.end({ reason: 'discarded' });
    this.announce();
    if (peers.known.length === 0) return;
    this.cancelTick ??= clock.after(TICK_MS, () => {
      this.cancelTick = null;
      peers.tick();
      this.review();
    });
  }

  protected override dispatch(from: DeviceId, message: Message): void {
    const { context, hostRole } = this;
    switch (message.type) {
      case 'call':
      case 'ask':
        return from === hostRole.currentHost() ? super.dispatch(from, message) : undefined;
      case 'reveal':
      case 'refusal':
        return this.heeds(from) ? super.dispatch(from, message) : undefined;
      case 'opening':
        return this.heeds(from) ? hostRole.open(message.opening, null) : undefined;
      case 'void':
        if (!this.lacksMajority || !takesPart(context.matchData, from)) return;
        return this.conclude({ reason: 'voided', sequel: makeSequel(context) });
      case 'farewell':
        return this.mayEnd(from, message.farewell) ? this.conclude(message.farewell) : undefined;
      default:
        return super.dispatch(from, message);
    }
  }

  private get abandonedFor(): number {
    return abandonedFor(this.context, this.host === null ? this.context.clock.now() - this.hostedAt : 0);
  }

  private get secondsToWait(): number | null {
    const away = this.abandonedFor;
    if (away < GONE_MS) return null;
    return this.patient ? Infinity : Math.max(0, Math.ceil(this.context.game.whenGone.afterSeconds - away / 1000));
  }

  private get status(): Status {
    const { clock, matchData } = this.context;
    const promise = this.hostRole.votes ? matchData.promise : null;
    return [Math.floor(clock.now()), currentDeal(matchData), promise, this.ending ? 'ended' : this.hostRole.role];
  }

  /** Tells a change at once, without waiting for the next heartbeat. */
  private announce(): void {
    const { peers, send } = this.context;
    const { status } = this;
    const said = status.slice(1).join();
    if (said === this.announced) return;
    this.announced = said;
    for (const device of peers.present) send(device, { type: 'status', status, fresh: false });
  }

  /** Asks a device for all that this one may have missed, and sends it the same. */
  private greet(device: DeviceId): void {
    if (this.closed || !this.context.peers.concerns(device)) return;
    this.topic?.send(device, { type: 'status', status: this.status, fresh: true });
    this.hostRole.tellOpening(device);
    this.hostRole.resync(device);
  }

  private receiveStatus(from: DeviceId, status: Status | null, fresh: boolean): void {
    const { peers, send } = this.context;
    const before = peers.lastStatusOf(from);
    peers.note(from, status);
    const now = peers.lastStatusOf(from);
    if (now && !this.closed && (fresh || !before)) send(from, { type: 'status', status: this.status, fresh: !fresh });
    if (now && now.role !== 'ended') {
      this.hostRole.tellOpening(from);
      if (this.ending) this.tellEnding(from);
      else if (fresh || before?.deal !== now.deal) this.hostRole.resync(from);
    }
    if (before?.deal !== now?.deal || before?.promise !== now?.promise || before?.role !== now?.role) this.review();
  }

  /** While there is a host, only its word counts. Without one, any member may pass on what a host has said. */
  private heeds(from: DeviceId): boolean {
    const host = this.hostRole.currentHost();
    return host === null ? takesPart(this.context.matchData, from) : from === host;
  }

  private mayEnd(from: DeviceId, farewell: Farewell): boolean {
    const { game, seats, matchData, self } = this.context;
    if (farewell.reason === 'stopped') return this.heeds(from);
    if (farewell.reason === 'voided') {
      // A sequel that this device made has been opened once already.
      return this.lacksMajority && takesPart(matchData, from) && farewell.sequel.host !== self;
    }
    // Either player may walk away from a game that has no stand-ins.
    const seated = currentMembers(matchData).slice(0, seats);
    return game.whenGone.action === 'discard' && seated.some(({ device }) => device === from);
  }

  private takeLeave(): void {
    this.cancelTick?.();
    // The host has sent everyone the last result already.
    if (this.ending?.reason !== 'finished') for (const device of this.context.peers.present) this.tellEnding(device);
    this.announce();
  }

  private tellEnding(device: DeviceId): void {
    const { matchData, peers, self, send } = this.context;
    const { ending } = this;
    if (!ending || !takesPart(matchData, self)) return;
    if (ending.reason === 'voided' && peers.lastStatusOf(device)?.role !== 'lost') return;
    if (matchData.seen.reveal) send(device, { type: 'reveal', reveal: matchData.seen.reveal });
    if (ending.reason !== 'finished') send(device, { type: 'farewell', farewell: ending });
  }
}
