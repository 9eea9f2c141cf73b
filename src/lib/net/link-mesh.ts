import type { Cancel, Clock, RandomBytes } from './clock';
import { type Greeted, Greeting, type GreetingFailure, PROTOCOL_VERSION, type Refusal } from './greeting';
import { digest, type Identity } from './identity';
import { Link } from './link';
import type { DeviceId, LinkHealth, Mesh, Topic, TopicListener } from './mesh';
import { HEARTBEAT_EVERY } from './pulse';
import { Redialler } from './redialler';
import { type BrokerState, Registration } from './registration';
import { Relay } from './relay';
import { Shortcuts } from './shortcuts';
import { Topics } from './topics';
import type { Connection, DialFailure, Transport } from './transport';
import type { Wiring } from './wiring';

/** A hidden tab's timers may run a second late in the ordinary way. */
const LATE_AFTER = 2500;
const SLEPT_AFTER = 5000;
/** A connection this quiet gets a spare dialled, to be ready by the time it counts as down. */
const DOUBT_AFTER = 3000;
/** The wait of the side that should leave the first dial to the other. */
const SECOND_TO_DIAL = 1500;
/** While there is a broker, a new member gets this long to link directly before a carrier is sought. */
const DIRECT_FIRST_FOR = 2500;
const MOST_GREETINGS = 24;

/** How a device came to us: it called the room's code, it answered there, or it used or holds a device's address. */
export type Entrance = 'called' | 'answered' | 'direct';
export type GreetingResult = { device: DeviceId } | { failure: GreetingFailure };
export type CallResult = GreetingResult | { failure: DialFailure };

/** Decides who may link, and hears how the mesh is doing. */
export interface Gate {
  pass(): string | null;
  admit(device: DeviceId, pass: string | null, entrance: Entrance): Refusal | null;
  /** A greeting failed. `device` is whom we dialled, or null if they dialled us. */
  refused(device: DeviceId | null, failure: GreetingFailure): void;
  brokerChanged(): void;
  woke(): void;
}

export interface MeshServices {
  clock: Clock;
  randomBytes: RandomBytes;
  identity: Identity;
  transport: Transport;
  wiring: Wiring;
  /** Default: this build's. */
  version?: number;
}

interface Peer {
  link: Link;
  device: DeviceId;
  redialler: Redialler;
  knownSince: number;
}

/** The mesh between real devices: it greets, keeps one link to each, and finds a new way to whoever goes quiet. */
export class LinkMesh implements Mesh {
  readonly self: DeviceId;
  private readonly clock: Clock;
  private readonly peers = new Map<DeviceId, Peer>();
  private readonly topics = new Topics();
  private readonly greetings = new Set<Greeting>();
  private readonly registration: Registration;
  private readonly relay: Relay;
  private readonly shortcuts: Shortcuts;
  private silentSince: number;
  private awakeAt: number;
  private slept = false;
  private cancelTick: Cancel;

  /** `scope` keeps the addresses of one room apart from those of any other. */
  constructor(
    private readonly services: MeshServices,
    private readonly scope: string,
    private readonly gate: Gate,
  ) {
    const { clock, identity, transport } = services;
    this.clock = clock;
    this.self = identity.id;
    this.silentSince = this.awakeAt = clock.now();
    this.relay = new Relay(clock, identity, (device, tunnel, role) => this.greetMember(device, tunnel, role));
    this.shortcuts = new Shortcuts(clock, services.wiring, this, {
      isRelayed: (device) => this.carrierOf(device) !== null,
      opened: (device, connection, role) => this.greetMember(device, connection, role),
    });
    const name = { address: this.addressOf(this.self), token: identity.password(scope) };
    this.registration = new Registration(clock, transport, name, {
      incoming: (connection) => this.answer(connection, 'direct'),
      changed: () => this.brokerChanged(),
    });
    this.cancelTick = clock.after(HEARTBEAT_EVERY, () => this.tick());
  }

  get broker(): BrokerState {
    return this.registration.state;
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

  /** The member that the link to a device runs through, if it is not direct. */
  carrierOf(device: DeviceId): DeviceId | null {
    return this.peers.get(device)?.link.carrier ?? null;
  }

  redial(device: DeviceId): void {
    const link = this.peers.get(device)?.link;
    // A connection that no broker can make again is kept until there is a better one.
    if (this.broker === 'registered' && link?.carrier === null) link.hangUp();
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
    peer.redialler.restart(dial === 'now' ? 0 : SECOND_TO_DIAL);
    this.dialIfNeeded(peer);
  }

  forget(device: DeviceId): void {
    const peer = this.peers.get(device);
    if (!peer) return;
    this.peers.delete(device);
    peer.redialler.cancel();
    peer.link.close();
    this.relay.forget(device);
    this.shortcuts.forget(device);
    if (peer.link.health.heard) this.topics.tell((listener) => listener.hearingChanged(device, false));
  }

  /** Links with whoever holds an address. Cancelling stops the dial and the news, but not a greeting under way. */
  call(address: string, done: (result: CallResult) => void): Cancel {
    let wanted = true;
    const cancelDial = this.registration.dial(address, (result) => {
      if (typeof result === 'string') return done({ failure: result });
      this.greet(result, 'dialler', 'answered', null, (outcome) => wanted && done(outcome));
    });
    return () => {
      wanted = false;
      cancelDial();
    };
  }

  /** Greets a connection that the other side made, by any transport. */
  answer(connection: Connection, entrance: Entrance): void {
    if (this.greetings.size >= MOST_GREETINGS) return connection.close();
    this.greet(connection, 'answerer', entrance, null, (result) => {
      if ('failure' in result) this.gate.refused(null, result.failure);
    });
  }

  /** Greets a connection that two people made by hand. It counts as a call to the room's code. */
  introduce(connection: Connection, role: 'dialler' | 'answerer', done: (result: GreetingResult) => void): void {
    this.greet(connection, role, role === 'dialler' ? 'answered' : 'called', null, done);
  }

  /** The device may have slept or changed network. */
  wake(): void {
    this.slept = false;
    for (const { device, link } of this.peers.values()) {
      link.doubt();
      this.shortcuts.forget(device);
    }
    this.relay.renew();
    this.registration.renew();
    this.gate.woke();
  }

  close(): void {
    this.topics.closeAll();
    this.cancelTick();
    for (const device of [...this.peers.keys()]) this.forget(device);
    for (const greeting of this.greetings) greeting.cancel();
    this.registration.close();
  }

  private addressOf(device: DeviceId): string {
    return `pocket-table-${digest('address', this.scope, device)}`;
  }

  private peerOf(device: DeviceId): Peer {
    const known = this.peers.get(device);
    if (known) return known;
    const redialler = new Redialler(
      this.clock,
      (done) => this.registration.dial(this.addressOf(device), done),
      (connection) => this.greetMember(device, connection, 'dialler'),
    );
    const link = new Link(this.clock, this.silentSince, {
      deliver: (topic, message) => this.topics.deliver(device, topic, message),
      statuses: () => this.topics.statuses(device),
      receiveStatuses: (statuses) => this.topics.receiveStatuses(device, statuses),
      receiveRelayFrame: (frame, length) => this.relay.receive(device, frame, length),
      streamStarted: () => this.topics.tell((listener) => listener.streamStarted(device)),
      hearingChanged: (heard) => this.hearingChanged(device, heard),
      disconnected: () => redialler.restart(this.self < device ? 0 : SECOND_TO_DIAL),
      catchUp: () => this.catchUp(),
    });
    const peer = { link, device, redialler, knownSince: this.clock.now() };
    this.peers.set(device, peer);
    this.relay.add(device, link);
    return peer;
  }

  private hearingChanged(device: DeviceId, heard: boolean): void {
    this.topics.tell((listener) => listener.hearingChanged(device, heard));
    const peer = heard && this.peers.get(device);
    if (!peer) return;
    this.relay.renew();
    this.dialIfNeeded(peer);
  }

  /** Greets a connection that should lead to this device. */
  private greetMember(device: DeviceId, connection: Connection, role: 'dialler' | 'answerer'): void {
    if (role === 'answerer' && this.greetings.size >= MOST_GREETINGS) return connection.close();
    this.greet(connection, role, 'direct', device, (result) => {
      if ('failure' in result) this.gate.refused(role === 'dialler' ? device : null, result.failure);
    });
  }

  private greet(
    connection: Connection,
    role: 'dialler' | 'answerer',
    entrance: Entrance,
    expected: DeviceId | null,
    done: (result: GreetingResult) => void,
  ): void {
    const greeting = new Greeting(connection, role, {
      ...this.services,
      version: this.services.version ?? PROTOCOL_VERSION,
      pass: this.gate.pass(),
      admit: (device, pass) => {
        if (expected !== null && device !== expected) return 'stranger';
        return this.peers.get(device)?.link.isCutOff ? 'cutOff' : this.gate.admit(device, pass, entrance);
      },
      streamWith: (device) => this.peers.get(device)?.link.streamId ?? null,
      prefers: (device, id) => this.peers.get(device)?.link.prefers(id, connection.carrier !== undefined) ?? true,
      succeeded: (greeted: Greeted) => {
        this.greetings.delete(greeting);
        const { link, redialler } = this.peerOf(greeted.device);
        redialler.cancel();
        if (connection.carrier === undefined) {
          this.shortcuts.forget(greeted.device);
          this.relay.renew();
        }
        link.attach(greeted);
        done({ device: greeted.device });
      },
      failed: (failure) => {
        this.greetings.delete(greeting);
        done({ failure });
      },
    });
    this.greetings.add(greeting);
  }

  private brokerChanged(): void {
    if (this.broker === 'registered') for (const device of this.peers.keys()) this.keep(device, 'now');
    this.gate.brokerChanged();
  }

  private dialIfNeeded({ link, device, redialler, knownSince }: Peer): void {
    if (link.quietFor < DOUBT_AFTER) {
      redialler.cancel();
      redialler.restart(0);
      this.relay.renew(device);
      if (link.carrier !== null && link.health.heard) this.shortcuts.offerIfDue(device);
    } else if (!link.isCutOff) {
      const hasBroker = this.broker === 'registered';
      if (hasBroker) redialler.dialIfDue();
      if (!hasBroker || this.clock.now() - knownSince >= DIRECT_FIRST_FOR) this.relay.seek(device);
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
      this.dialIfNeeded(peer);
    }
  }
}
