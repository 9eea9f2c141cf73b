import type { Game } from '$lib/games/game';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId, Topic } from '$lib/net/mesh';
import { Client } from './client';
import { currentDeal, currentMembers, takesPart, type Context } from './context';
import { bringEntries, offerBytes } from './contributor';
import { isAbandoned, linger, makeSequel, stopLingering } from './ending';
import { Journal } from './journal';
import type { Memory } from './memory';
import { Notices } from './notices';
import { Office } from './office';
import { Peers } from './peers';
import { messageSchema, statusSchema, type Farewell, type Message, type Status } from './protocol';
import { savedMatch } from './saved';
import { devicesOf } from './setup';
import { Snapshots } from './snapshot';
import type { TableServices, TableSnapshot } from './table';

const TICK_MS = 500;

/** One device's side of a match: hands each message to the part it concerns, and publishes what comes of it. */
export class Session {
  readonly context: Context;
  readonly client: Client;
  readonly office: Office;
  private readonly notices: Notices;
  private readonly snapshots: Snapshots;
  private readonly topic: Topic<Message>;
  private ending: Farewell | { reason: 'finished' } | null = null;
  /** The end is known, and waits its turn to be shown. Others leaving the table are then no trouble. */
  private concluding = false;
  private closed = false;
  private announced = '';
  private cancelTick: Cancel | null = null;
  private paused = false;
  private host: DeviceId | null = null;
  private hostedAt: number;

  constructor(
    services: TableServices,
    game: Game,
    memory: Memory,
    private readonly publish: (snapshot: TableSnapshot) => void,
  ) {
    const { clock, mesh, store } = services;
    const { self } = mesh;
    this.hostedAt = clock.now();
    const peers = new Peers(mesh, clock);
    const alone = (): boolean =>
      currentMembers(memory).every(({ device }) => device === null || device === self) && takesPart(memory, self);
    const saved = (): ReturnType<typeof savedMatch> => savedMatch(memory, clock.date());
    const journal = new Journal(store, clock, { saved, alone, settled: () => this.review() });
    const send = (to: DeviceId, message: Message): void => {
      if (peers.isPresent(to)) this.topic.send(to, message);
    };
    const bot: TableServices['bot'] = (request) => services.bot(request);
    this.context = { ...services, bot, self, game, memory, journal, peers, send, alone };
    this.notices = new Notices(this.context);
    this.client = new Client(this.context, {
      shown: (events) => this.show(events),
      finishing: () => void (this.concluding = true),
      finished: (archived) => this.end({ reason: 'finished' }, archived),
    });
    this.office = new Office(this.context, {
      standIns: () => this.notices.latest?.standIns ?? [],
      changed: () => this.review(),
      stopped: () => this.conclude({ reason: 'stopped' }),
    });
    this.snapshots = new Snapshots(this.context, this.client);
    stopLingering(mesh, memory.setup.id);
    this.topic = mesh.open<Message, Status>(`table:${memory.setup.id}`, {
      messageSchema: messageSchema(game),
      statusSchema,
      receive: (from, message) => this.receive(from, message),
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
    });
  }

  get ended(): boolean {
    return this.ending !== null || this.closed;
  }

  begin(): void {
    const { journal, memory, peers } = this.context;
    if (!memory.opening) journal.save();
    const voters = memory.opening?.voters ?? [memory.firstHost];
    for (const device of [...voters, ...devicesOf(currentMembers(memory))]) peers.expect(device);
    this.office.begin();
    this.client.recall();
    this.announced = this.status.slice(1).join();
    for (const device of peers.known) this.greet(device);
    this.review();
  }

  close(): void {
    if (this.closed) return;
    const { journal, memory, mesh, peers } = this.context;
    this.closed = true;
    this.office.resign();
    this.cancelTick?.();
    journal.close();
    if (this.ending && peers.known.length > 0) linger(mesh, memory.setup.id, () => this.topic.close());
    else this.topic.close();
  }

  /** Looks over all that time or a message may have changed. */
  review(): void {
    if (this.ended || this.concluding) return;
    const { clock, peers } = this.context;
    this.office.review();
    const host = (this.host = this.office.currentHost());
    if (host !== null) this.hostedAt = clock.now();
    if (isAbandoned(this.context, clock.now() - this.hostedAt)) return this.end({ reason: 'discarded' });
    this.announce();
    this.client.requests.review(host);
    this.show([]);
    if (this.cancelTick || this.ended || peers.known.length === 0) return;
    this.cancelTick = clock.after(TICK_MS, () => {
      this.cancelTick = null;
      peers.tick();
      this.review();
    });
  }

  private get status(): Status {
    const { clock, memory } = this.context;
    const promise = this.office.votes ? memory.promise : null;
    return [Math.floor(clock.now()), currentDeal(memory), promise, this.ending ? 'ended' : this.office.role];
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

  /** Asks a device for all that this one may have missed. */
  private greet(device: DeviceId): void {
    if (this.closed || !this.context.peers.concerns(device)) return;
    this.topic.send(device, { type: 'status', status: this.status, fresh: true });
    this.office.tellOpening(device);
    this.office.resync(device);
  }

  private receiveStatus(from: DeviceId, status: Status | null, fresh: boolean): void {
    const { peers, send } = this.context;
    const before = peers.lastStatusOf(from);
    peers.note(from, status);
    const now = peers.lastStatusOf(from);
    if (!before && !now) return;
    if (now && !this.closed && (fresh || !before))
      send(from, { type: 'status', status: this.status, fresh: !before && !fresh });
    if (now && now.role !== 'ended') {
      this.office.tellOpening(from);
      if (this.ending) this.tellEnding(from);
      else if (fresh || before?.deal !== now.deal) this.office.resync(from);
    }
    if (fresh || before?.deal !== now?.deal || before?.promise !== now?.promise || before?.role !== now?.role)
      this.review();
  }

  private receive(from: DeviceId, message: Message): void {
    if (message.type === 'status') return this.receiveStatus(from, message.status, message.fresh);
    if (this.ended) return;
    this.dispatch(from, message);
    this.review();
  }

  private dispatch(from: DeviceId, message: Message): void {
    const { client, context, office } = this;
    switch (message.type) {
      case 'call':
        return void (from === office.currentHost() && bringEntries(context, from, message));
      case 'ask':
        return void (from === office.currentHost() && offerBytes(context, from, message));
      case 'opening':
        return void (this.heeds(from) && office.open(message.opening, null, []));
      case 'update':
        return client.receiveUpdate(from, message.update);
      case 'reveal':
        return void (this.heeds(from) && client.receiveReveal(message.reveal));
      case 'refusal':
        return void (this.heeds(from) && client.receiveRefusal(message));
      case 'notice':
        return this.notices.receive(from, message.notice);
      case 'void':
        if (this.paused && takesPart(context.memory, from)) this.end({ reason: 'voided', sequel: makeSequel(context) });
        return;
      case 'farewell':
        return this.receiveFarewell(from, message.farewell);
      default:
        return office.receive(from, message);
    }
  }

  /** While there is a host, only its word counts. Without one, any member may pass on what a host has said. */
  private heeds(from: DeviceId): boolean {
    const host = this.office.currentHost();
    return host === null ? takesPart(this.context.memory, from) : from === host;
  }

  private receiveFarewell(from: DeviceId, farewell: Farewell): void {
    const { game, memory } = this.context;
    const seated = currentMembers(memory).slice(0, game.seats);
    const heeded = {
      stopped: this.heeds(from),
      // Either player may walk away from such a game.
      discarded: game.whenGone.action === 'discard' && seated.some(({ device }) => device === from),
      voided: this.paused && takesPart(memory, from),
    };
    if (heeded[farewell.reason]) this.conclude(farewell);
  }

  private conclude(farewell: Farewell): void {
    this.concluding = true;
    this.client.inOrder(() => this.end(farewell));
  }

  private tellEnding(device: DeviceId): void {
    const { memory, peers, self, send } = this.context;
    const { ending } = this;
    if (!ending || !takesPart(memory, self)) return;
    if (ending.reason === 'voided' && peers.lastStatusOf(device)?.role !== 'lost') return;
    if (memory.seen.reveal) send(device, { type: 'reveal', reveal: memory.seen.reveal });
    if (ending.reason !== 'finished') send(device, { type: 'farewell', farewell: ending });
  }

  private end(ending: NonNullable<Session['ending']>, archived = Promise.resolve(true)): void {
    if (this.ended) return;
    const { journal, memory, peers } = this.context;
    this.ending = ending;
    this.office.resign();
    this.cancelTick?.();
    this.client.requests.refuse(null);
    journal.close();
    // A last hand that could not be archived stays in the saved match, and is tried again on resuming.
    void archived.then((safe) => (safe ? journal.erase(memory.setup.id) : undefined));
    if (ending.reason !== 'finished') for (const device of peers.present) this.tellEnding(device);
    this.announce();
    this.show([]);
  }

  private show(events: unknown[]): void {
    if (this.closed) return;
    const { ending } = this;
    const snapshot = this.snapshots.next(
      {
        host: this.host,
        votes: this.office.votes,
        notice: this.notices.latest,
        ended: ending?.reason ?? null,
        sequel: ending?.reason === 'voided' ? ending.sequel : null,
      },
      events,
    );
    if (!snapshot) return;
    this.paused = snapshot.trouble?.kind === 'noMajority';
    this.publish(snapshot);
  }
}
