import type { Cancel, Clock } from '../../src/lib/net/clock';
import type { Signal } from '../../src/lib/net/signal';
import type {
  Connection,
  ConnectionListener,
  DialFailure,
  Endpoint,
  EndpointListener,
  Loss,
  Transport,
} from '../../src/lib/net/transport';
import type { Handshake, HandshakeListener, Handshaker } from '../../src/lib/net/handshake';

/** Stands for the broker wherever a fault names a node. */
export const BROKER = 'broker';

const ABSENT_AFTER = 1500;
const SILENT_AFTER = 7000;
const BROKER_TIMEOUT = 3000;
const GATHER_FOR = 50;

/** What the network does to traffic between nodes. Both may be replaced at any time. */
export interface Faults {
  /** Whether anything at all gets from one to the other just now. */
  reaches(from: string, to: string): boolean;
  /** The delay of each copy that arrives: none for a loss, two for a doubling. `text` is null for a signal. */
  delays(from: string, to: string, text: string | null): number[];
}

/** One run of the app. It hears everything through its own clock, so a clock that stops freezes or kills it. */
interface Node {
  name: string;
  clock: Clock;
}

interface Registered {
  node: Node;
  token: string;
  listener: EndpointListener;
  lose(cause?: Loss): void;
}

interface Shaking {
  node: Node;
  listener: HandshakeListener;
  /** The fingerprint of the offer that it answers. */
  answers: string | null;
}

interface End {
  node: Node;
  listener: ConnectionListener | null;
  closed: boolean;
}

/** A broker and the wires between devices, in memory, behaving as PeerServer and data channels do. */
export class MemoryNetwork {
  faults: Faults = { reaches: () => true, delays: () => [10] };
  /** As the public broker does, it tells whoever loses an address to the same token, and hangs up. */
  evicts = false;
  /** Every call that the broker was asked to pass on. */
  calls = 0;
  private readonly addresses = new Map<string, Registered>();
  /** The broker holds a call for a while, in case its address is about to be registered. */
  private readonly heldCalls = new Set<{ address: string; resume(): void }>();
  /** By fingerprint. */
  private readonly handshakes = new Map<string, Shaking>();
  private connections = 0;

  /** The transport for one run of a device. A reload makes another, with the same name and a new clock. */
  transport(name: string, clock: Clock): Transport {
    return { register: (address, token, listener) => this.register({ name, clock }, address, token, listener) };
  }

  handshaker(name: string, clock: Clock): Handshaker {
    return { begin: (_reach, offer, listener) => this.shake({ name, clock }, offer, listener) };
  }

  /** The node that the broker sends calls for this address to. */
  holderOf(address: string): string | null {
    return this.addresses.get(address)?.node.name ?? null;
  }

  /** The broker forgets one node, as when its page closes, or all of them, as when it restarts. */
  dropRegistrations(name?: string): void {
    for (const [address, registered] of this.addresses) {
      if (name !== undefined && registered.node.name !== name) continue;
      this.addresses.delete(address);
      registered.node.clock.after(0, registered.lose);
    }
  }

  private isLinked(one: string, other: string): boolean {
    return this.faults.reaches(one, other) && this.faults.reaches(other, one);
  }

  /** Signals travel over TCP, so they are delayed but neither lost nor doubled. */
  private signalDelay(from: string, to: string): number {
    return this.faults.delays(from, to, null)[0] ?? 300;
  }

  private register(node: Node, address: string, token: string, listener: EndpointListener): Endpoint {
    const dials = new Set<(result: DialFailure) => void>();
    let open = true;
    const close = (): void => {
      open = false;
      for (const finish of dials) node.clock.after(0, () => finish('noBroker'));
      if (this.addresses.get(address) === registered) this.addresses.delete(address);
    };
    const lose = (cause: Loss = 'noBroker'): void => {
      if (!open) return;
      close();
      listener.lost(cause);
    };
    const incoming = (connection: Connection): void => (open ? listener.incoming(connection) : connection.close());
    const registered: Registered = { node, token, listener: { ...listener, incoming }, lose };

    node.clock.after(2 * this.signalDelay(node.name, BROKER), () => {
      if (!open) return;
      if (!this.isLinked(node.name, BROKER)) return lose();
      const holder = this.addresses.get(address);
      if (holder && holder.token !== token) return lose('taken');
      if (this.evicts) holder?.node.clock.after(0, () => holder.lose('evicted'));
      this.addresses.set(address, registered);
      for (const call of this.heldCalls) if (call.address === address && this.heldCalls.delete(call)) call.resume();
      listener.registered();
    });

    const dial = (target: string, done: (result: Connection | DialFailure) => void): Cancel => {
      const finish = (result: Connection | DialFailure): void => {
        if (dials.delete(finish)) done(result);
        else if (typeof result !== 'string') result.close();
      };
      dials.add(finish);
      this.calls++;
      if (this.isLinked(node.name, BROKER) && this.addresses.get(address) === registered)
        this.connect(node, target, finish);
      else node.clock.after(BROKER_TIMEOUT, lose);
      return () => void dials.delete(finish);
    };
    return { dial, close };
  }

  private connect(from: Node, address: string, finish: (result: Connection | DialFailure) => void): void {
    const holder = this.addresses.get(address);
    if (!holder) {
      const call = { address, resume: () => this.connect(from, address, finish) };
      this.heldCalls.add(call);
      return void from.clock.after(ABSENT_AFTER, () => this.heldCalls.delete(call) && finish('absent'));
    }
    const to = holder.node;
    let failure: DialFailure = 'silent';
    const cancelTimeout = from.clock.after(SILENT_AFTER, () => finish(failure));
    if (!this.isLinked(to.name, BROKER)) return;

    to.clock.after(this.signalDelay(from.name, BROKER) + this.signalDelay(BROKER, to.name), () => {
      failure = 'noPath';
      if (!this.isLinked(from.name, to.name)) return;
      const number = ++this.connections;
      const [near, far] = [from, to].map((node): End => ({ node, listener: null, closed: false }));
      holder.listener.incoming(this.wire(far, near, `${number}b`, `${number}a`));
      from.clock.after(2 * this.signalDelay(to.name, from.name), () => {
        cancelTimeout();
        finish(this.wire(near, far, `${number}a`, `${number}b`));
      });
    });
  }

  private shake(node: Node, offer: Signal | null, listener: HandshakeListener): Handshake {
    const { handshakes } = this;
    const fingerprint = (++this.connections).toString(16).padStart(8, '0').repeat(8);
    const signal = {
      ufrag: 'name',
      password: 'p'.repeat(22),
      fingerprint,
      candidates: [{ address: '10.0.0.1', port: 1 }],
    };
    handshakes.set(fingerprint, { node, listener, answers: offer?.fingerprint ?? null });
    node.clock.after(GATHER_FOR, () => handshakes.has(fingerprint) && listener.signal(signal));
    return {
      cancel: () => void handshakes.delete(fingerprint),
      accept: (answer) => {
        const other = handshakes.get(answer.fingerprint);
        if (other?.answers !== fingerprint || !this.isLinked(node.name, other.node.name)) return;
        const [near, far] = [node, other.node].map((each): End => ({ node: each, listener: null, closed: false }));
        const open = (own: End, opposite: End, ownPrint: string, otherPrint: string): Cancel =>
          own.node.clock.after(2 * this.signalDelay(opposite.node.name, own.node.name), () => {
            const shaking = handshakes.get(ownPrint);
            handshakes.delete(ownPrint);
            shaking?.listener.opened(this.wire(own, opposite, ownPrint, otherPrint));
          });
        open(far, near, answer.fingerprint, fingerprint);
        open(near, far, fingerprint, answer.fingerprint);
      },
    };
  }

  private wire(own: End, other: End, ownPrint: string, otherPrint: string): Connection {
    const carry = (text: string | null, arrive: () => void): void => {
      if (own.closed || !this.faults.reaches(own.node.name, other.node.name)) return;
      for (const delay of this.faults.delays(own.node.name, other.node.name, text)) {
        other.node.clock.after(delay, () => {
          if (!other.closed) arrive();
        });
      }
    };
    return {
      fingerprints: { own: ownPrint, other: otherPrint },
      path: { kind: 'direct' },
      listen(listener) {
        if (own.closed && !own.listener) own.node.clock.after(0, () => own.listener?.closed());
        own.listener = listener;
      },
      send: (text) => carry(text, () => other.listener?.receive(text)),
      close: () => {
        carry(null, () => {
          other.closed = true;
          other.listener?.closed();
        });
        own.closed = true;
      },
    };
  }
}
