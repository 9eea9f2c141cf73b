import { deviceAddress } from '../address';
import type { Cancel, Clock, RandomBytes } from '../clock';
import type { GreetingFailure } from './greeting';
import { digest, type Identity } from '../identity';
import { Link } from './link';
import type { DeviceId, LinkHealth, Mesh, Topic, TopicListener } from '../mesh';
import { HEARTBEAT_EVERY } from './pulse';
import { type Entrance, type Gate, type GreetingResult, Reception } from './reception';
import { RelayTransport, type RelayRole } from '../relay/client';
import type { RelayAccess } from '../relay/protocol';
import { DialledRoute } from '../routes/dialled-route';
import { MemberRoute } from '../routes/member-route';
import type { ServerState } from '../routes/registration';
import type { Connected, Role, Route } from '../routes/route';
import { DirectUpgrade } from '../routes/direct-upgrade';
import { Topics } from './topics';
import type { Connection, DialFailure, Path, Transport } from '../transport';
import type { Handshaker } from '../handshake';

/** A hidden tab's timers may run a second late in the ordinary way. */
const LATE_AFTER = 2500;
const SLEPT_AFTER = 5000;
/** A connection this quiet gets a spare dialled, to be ready by the time it counts as down. */
const DOUBT_AFTER = 3000;
/** The wait of the side that should leave the first dial to the other. */
const SECOND_TO_DIAL = 1500;
/** A new member gets this long to link directly before another way is sought. */
const DIRECT_FIRST_FOR = 2500;

export type CallResult = GreetingResult | { failure: DialFailure };

/** The two servers that a device is found at. */
export type Server = 'broker' | 'relay';

export interface MeshHooks extends Gate {
  /** A greeting failed. `device` is whom we dialled, or null if they dialled us. */
  refused(device: DeviceId | null, failure: GreetingFailure): void;
  serverChanged(): void;
  woke(): void;
}

export interface MeshServices {
  clock: Clock;
  randomBytes: RandomBytes;
  identity: Identity;
  transport: Transport;
  handshaker: Handshaker;
  relay: RelayAccess;
  /** Default: this build's. */
  version?: number;
}

interface Peer {
  link: Link;
  device: DeviceId;
  knownSince: number;
}

/** The mesh between real devices: it keeps one link to each, and asks its routes for a new way to whoever goes quiet. */
export class LinkMesh implements Mesh {
  readonly self: DeviceId;
  private readonly clock: Clock;
  private readonly peers = new Map<DeviceId, Peer>();
  private readonly topics = new Topics();
  private readonly reception: Reception;
  private readonly relay: RelayTransport;
  private readonly servers: Record<Server, DialledRoute>;
  private readonly carriers: MemberRoute;
  private readonly routes: Route[];
  private silentSince: number;
  private awakeAt: number;
  private slept = false;
  private cancelTick: Cancel;

  constructor(
    private readonly services: MeshServices,
    private readonly code: string,
    private readonly hooks: MeshHooks,
  ) {
    const { clock, identity } = services;
    this.clock = clock;
    this.self = identity.id;
    this.silentSince = this.awakeAt = clock.now();
    this.reception = new Reception(services, hooks, {
      linkTo: (device) => this.peers.get(device)?.link,
      greeted: (greeted) => {
        const { device, connection } = greeted;
        this.peerOf(device).link.attach(greeted);
        for (const route of this.routes) route.linked(device, connection.path.kind);
        if (connection.path.kind === 'direct') this.carriers.wake();
      },
    });
    const connected: Connected = (device, connection, role) => this.greetMember(device, connection, role);
    const dialled = (
      server: Server,
      kind: Path['kind'],
      transport: Transport,
      entrance: () => Entrance,
    ): DialledRoute =>
      new DialledRoute(kind, services, transport, {
        addressOf: (device) => this.addressOf(device),
        connected,
        incoming: (connection) => this.answer(connection, entrance()),
        changed: () => this.serverChanged(server),
      });
    this.relay = new RelayTransport(services, code);
    this.servers = {
      broker: dialled('broker', 'direct', services.transport, () => 'direct'),
      relay: dialled('relay', 'server', this.relay, () => (this.relay.role.answersCode ? 'called' : 'direct')),
    };
    this.carriers = new MemberRoute(clock, identity, connected);
    const isRelayed = (device: DeviceId): boolean => (this.pathTo(device)?.kind ?? 'direct') !== 'direct';
    const upgrade = new DirectUpgrade(clock, services.handshaker, this, { isRelayed, connected });
    this.routes = [this.servers.broker, upgrade, this.carriers, this.servers.relay];
    this.start('broker');
    this.cancelTick = clock.after(HEARTBEAT_EVERY, () => this.tick());
  }

  /** The better of the two servers' states: either will do to find a device. */
  get serverState(): ServerState {
    const [broker, relay] = [this.stateAt('broker') ?? 'connecting', this.stateAt('relay')];
    return relay === 'registered' || broker === 'unreachable' ? (relay ?? broker) : broker;
  }

  /** Null for a relay that has not been offered. */
  stateAt(server: Server): ServerState | null {
    return this.servers[server].state;
  }

  /** Tells the relay whom this device may speak with. */
  setRelayRole(change: Partial<RelayRole>): void {
    this.relay.setRelayRole(change);
  }

  open<Message, Status>(topic: string, listener: TopicListener<Message, Status>): Topic<Message> {
    this.topics.open(topic, listener);
    return {
      send: (to, message) => {
        if (!this.topics.isOpen(topic, listener)) return;
        if (to !== this.self) return this.peers.get(to)?.link.send(topic, message);
        const text = JSON.stringify(message);
        // Not a timer, which a hidden tab would hold back for a second.
        void Promise.resolve().then(() => this.topics.deliver(to, topic, JSON.parse(text)));
      },
      close: () => {
        if (this.topics.isOpen(topic, listener)) this.topics.close(topic);
      },
    };
  }

  health(device: DeviceId): LinkHealth {
    if (device === this.self) return { heard: true, silentFor: 0, stalledFor: 0, roundTrip: 0 };
    this.catchUp();
    const silentFor = this.clock.now() - this.silentSince;
    return this.peers.get(device)?.link.health ?? { heard: false, silentFor, stalledFor: 0, roundTrip: null };
  }

  /** Null while there is no connection. */
  pathTo(device: DeviceId): Path | null {
    return this.peers.get(device)?.link.path ?? null;
  }

  redial(device: DeviceId): void {
    const link = this.peers.get(device)?.link;
    // A connection that no broker can make again is kept until there is a better one.
    if (this.stateAt('broker') === 'registered' && link?.isDirect) link.hangUp();
    else link?.doubt();
    this.keep(device, 'now');
  }

  sign(text: string): string {
    return this.services.identity.sign(text);
  }

  isSigned(text: string, signature: string, signer: DeviceId): boolean {
    return this.services.identity.isSigned(text, signature, signer);
  }

  sealTo(device: DeviceId, plain: Uint8Array): Uint8Array {
    return this.services.identity.sealTo(device, plain);
  }

  unseal(sealed: Uint8Array): Uint8Array | null {
    return this.services.identity.unseal(sealed);
  }

  /** Keeps a link to the device from now on. `soon` leaves the first dial to the other side. */
  keep(device: DeviceId, dial: 'now' | 'soon'): void {
    if (device === this.self) return;
    const peer = this.peerOf(device);
    this.renew(device, dial === 'now' ? 0 : SECOND_TO_DIAL);
    this.tend(peer);
  }

  forget(device: DeviceId): void {
    const peer = this.peers.get(device);
    if (!peer) return;
    this.peers.delete(device);
    peer.link.close();
    for (const route of this.routes) route.forget(device);
    if (peer.link.health.heard) this.topics.tell((listener) => listener.hearingChanged(device, false));
  }

  /** Links with whoever holds an address. Cancelling stops the dial and the news, but not a greeting under way. */
  call(server: Server, address: string, done: (result: CallResult) => void, waiting?: () => void): Cancel {
    let wanted = true;
    const cancelDial = this.servers[server].dial(address, (result) => {
      if (typeof result === 'string') return done({ failure: result });
      this.reception.greet(result, { role: 'dialler', entrance: 'answered', waiting }, (end) => wanted && done(end));
    });
    return () => {
      wanted = false;
      cancelDial();
    };
  }

  /** Greets a connection that the other side made, by any transport. */
  answer(connection: Connection, entrance: Entrance): void {
    this.reception.greet(connection, { role: 'answerer', entrance }, (result) => {
      if ('failure' in result) this.hooks.refused(null, result.failure);
    });
  }

  /** Greets a connection that two people made by hand. */
  introduce(connection: Connection, role: Role, done: (result: GreetingResult) => void): void {
    this.reception.greet(connection, { role, entrance: role === 'dialler' ? 'answered' : 'paired' }, done);
  }

  /** The device may have slept or changed network. */
  wake(): void {
    this.slept = false;
    for (const { link } of this.peers.values()) link.doubt();
    for (const route of this.routes) route.wake();
    this.hooks.woke();
  }

  close(): void {
    this.topics.closeAll();
    this.cancelTick();
    for (const device of [...this.peers.keys()]) this.forget(device);
    this.reception.close();
    for (const server of Object.values(this.servers)) server.close();
  }

  /** A device that has needed the relay once will most likely need it again. */
  private get expectsDirect(): boolean {
    const needsRelay = [...this.peers.values()].some(({ link }) => link.path?.kind === 'server');
    return this.stateAt('broker') === 'registered' && !needsRelay;
  }

  private addressOf(device: DeviceId): string {
    return deviceAddress(this.code, digest('address', this.code, device));
  }

  private start(server: Server): void {
    this.servers[server].start({
      address: this.addressOf(this.self),
      token: this.services.identity.password(this.code),
    });
  }

  private peerOf(device: DeviceId): Peer {
    const known = this.peers.get(device);
    if (known) return known;
    const link = new Link(this.clock, this.silentSince, {
      deliver: (topic, message) => this.topics.deliver(device, topic, message),
      statuses: () => this.topics.statuses(device),
      receiveStatuses: (statuses) => this.topics.receiveStatuses(device, statuses),
      receiveCarrierFrame: (frame, length) => this.carriers.receive(device, frame, length),
      streamStarted: () => this.topics.tell((listener) => listener.streamStarted(device)),
      hearingChanged: (heard) => this.hearingChanged(device, heard),
      disconnected: () => this.renew(device, this.self < device ? 0 : SECOND_TO_DIAL),
      catchUp: () => this.catchUp(),
    });
    const peer = { link, device, knownSince: this.clock.now() };
    this.peers.set(device, peer);
    this.carriers.add(device, link);
    return peer;
  }

  private hearingChanged(device: DeviceId, heard: boolean): void {
    this.topics.tell((listener) => listener.hearingChanged(device, heard));
    const peer = heard && this.peers.get(device);
    if (!peer) return;
    this.carriers.wake();
    this.tend(peer);
  }

  /** Greets a connection that should lead to this device. */
  private greetMember(device: DeviceId, connection: Connection, role: Role): void {
    this.reception.greet(connection, { role, entrance: 'direct', expected: device }, (result) => {
      if ('failure' in result) this.hooks.refused(role === 'dialler' ? device : null, result.failure);
    });
  }

  private serverChanged(server: Server): void {
    if (this.services.relay.isOffered()) this.start('relay');
    if (this.stateAt(server) === 'registered') for (const device of this.peers.keys()) this.keep(device, 'now');
    this.hooks.serverChanged();
  }

  private renew(device: DeviceId, wait: number): void {
    for (const route of this.routes) route.renew(device, wait);
  }

  private tend({ link, device, knownSince }: Peer): void {
    if (link.path && link.quietFor < DOUBT_AFTER) {
      for (const route of this.routes) route.linked(device, link.path.kind);
    } else if (!link.isCutOff) {
      const isDirectFirst = this.expectsDirect && this.clock.now() - knownSince < DIRECT_FIRST_FOR;
      for (const route of isDirectFirst ? [this.servers.broker] : this.routes) route.seek(device);
    }
  }

  /** If our own timers ran late, the silence was ours, and nobody is blamed for it. */
  private catchUp(): void {
    const now = this.clock.now();
    if (now - this.awakeAt <= LATE_AFTER) return;
    this.slept ||= now - this.awakeAt > SLEPT_AFTER;
    this.silentSince = this.awakeAt = now;
    for (const { link } of this.peers.values()) link.restartClocks();
  }

  private tick(): void {
    this.cancelTick = this.clock.after(HEARTBEAT_EVERY, () => this.tick());
    this.catchUp();
    this.awakeAt = this.clock.now();
    if (this.slept) this.wake();
    for (const peer of [...this.peers.values()]) {
      peer.link.tick();
      this.tend(peer);
    }
  }
}
