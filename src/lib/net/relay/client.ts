import { Allowance } from '../allowance';
import type { Cancel, Clock } from '../clock';
import type { Identity } from '../identity';
import { parseJson } from '$lib/core/json';
import { makePacket, numberAt, parsePacket, withNumber } from '../routes/packets';
import { OPENINGS, type Pipe, Tunnels } from '../routes/tunnels';
import {
  type Connection,
  type DialFailure,
  type Endpoint,
  type EndpointListener,
  type Loss,
  REGISTER_WITHIN,
  type Transport,
} from '../transport';
import {
  LINE_BYTES,
  MOST_REQUEST_LENGTH,
  type RelayAccess,
  type RelayMessage,
  type RelaySocket,
  replySchema,
  type Request,
} from './protocol';

/** A socket that died with the network stays open, and only a missing pong shows it. */
const PING_EVERY = 4000;
const ANSWER_WITHIN = 5000;

/** What the relay is told of this device. */
export interface RelayRole {
  /** Known only to the room's members. Null for a newcomer. */
  key: string | null;
  answersCode: boolean;
}

interface RelayWorld {
  clock: Clock;
  identity: Identity;
  relay: RelayAccess;
}

interface Dial {
  found(line: number): void;
  fail(failure: DialFailure): void;
}

class RelayEndpoint implements Endpoint {
  private readonly socket: RelaySocket;
  private readonly tunnels: Tunnels<Pipe & { line: number }>;
  private readonly openings = new Allowance(...OPENINGS);
  private readonly dials = new Map<number, Dial>();
  private state: 'opening' | 'joining' | 'joined' | 'closed' = 'opening';
  private calls = 0;
  private quietChecks = 0;
  private cancelTimer: Cancel;

  constructor(
    private readonly world: RelayWorld,
    code: string,
    private readonly joining: () => Request,
    private readonly listener: EndpointListener,
  ) {
    this.tunnels = new Tunnels(world.identity);
    this.cancelTimer = world.clock.after(REGISTER_WITHIN, () => this.lose('noBroker'));
    this.socket = world.relay.connect(code, {
      opened: () => {
        this.state = 'joining';
        this.join();
      },
      receive: (message) => this.receive(message),
      closed: () => this.lose('noBroker'),
    });
  }

  join(): void {
    if (this.state === 'joining' || this.state === 'joined') this.say(this.joining());
  }

  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel {
    const call = ++this.calls;
    let cancelTunnel: Cancel | null = null;
    const cancelDeadline = this.world.clock.after(ANSWER_WITHIN, () => finish('silent'));
    const cancel = (): boolean => {
      cancelDeadline();
      cancelTunnel?.();
      return this.dials.delete(call);
    };
    const finish = (result: Connection | DialFailure): void => void (cancel() && done(result));
    this.dials.set(call, {
      found: (line) => (cancelTunnel ??= this.tunnels.dial(this.pipeTo(line), finish)),
      fail: finish,
    });
    this.say({ type: 'call', call, address });
    return cancel;
  }

  /** Unlike a broker's connections, its tunnels end with it. */
  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.cancelTimer();
    this.socket.close();
    this.world.clock.after(0, () => {
      for (const dial of [...this.dials.values()]) dial.fail('noBroker');
      this.tunnels.sever(() => true);
    });
  }

  private receive(message: RelayMessage): void {
    this.quietChecks = 0;
    if (typeof message === 'string') return this.receiveReply(message);
    const packet = parsePacket(message.subarray(LINE_BYTES));
    if (!packet || (packet[0] === 'open' && !this.openings.spend(this.world.clock.now()))) return;
    const tunnel = this.tunnels.receive(this.pipeTo(numberAt(message, 0)), packet);
    if (tunnel) this.listener.incoming(tunnel);
  }

  private receiveReply(text: string): void {
    const reply = parseJson(replySchema, text, MOST_REQUEST_LENGTH);
    if (reply?.type === 'found') {
      const dial = this.dials.get(reply.call);
      if (reply.line === null) dial?.fail('absent');
      else dial?.found(reply.line);
    } else if (reply?.type === 'gone') {
      this.tunnels.sever(({ line }) => line === reply.line);
    } else if (reply?.type === 'taken' || reply?.type === 'evicted') {
      this.lose(reply.type);
    } else if (reply?.type === 'joined' && this.state === 'joining') {
      this.state = 'joined';
      this.cancelTimer();
      this.watch();
      this.listener.registered();
    }
  }

  private watch(): void {
    this.cancelTimer = this.world.clock.after(PING_EVERY, () => {
      if (++this.quietChecks > 2) return this.lose('noBroker');
      this.say({ type: 'ping' });
      this.watch();
    });
  }

  private pipeTo(line: number): Pipe & { line: number } {
    return {
      line,
      path: { kind: 'server' },
      send: (packet) => this.state === 'joined' && this.socket.send(withNumber(line, makePacket(packet))),
    };
  }

  private say(request: Request): void {
    this.socket.send(JSON.stringify(request));
  }

  private lose(cause: Loss): void {
    if (this.state === 'closed') return;
    this.close();
    this.listener.lost(cause);
  }
}

/** Tunnels through the server's relay, for one device in one room. */
export class RelayTransport implements Transport {
  role: RelayRole = { key: null, answersCode: false };
  private endpoint: RelayEndpoint | null = null;

  constructor(
    private readonly world: RelayWorld,
    private readonly code: string,
  ) {}

  register(address: string, token: string, listener: EndpointListener): Endpoint {
    const joining = (): Request => ({ type: 'join', address, token, ...this.role });
    return (this.endpoint = new RelayEndpoint(this.world, this.code, joining, listener));
  }

  setRelayRole(change: Partial<RelayRole>): void {
    this.role = { ...this.role, ...change };
    this.endpoint?.join();
  }
}
