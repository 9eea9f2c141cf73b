import { Backoff } from '../backoff';
import type { Cancel, Clock, RandomBytes } from '../clock';
import type { Connection, DialFailure, Endpoint, Loss, Transport } from '../transport';

export const RETRY_GAPS = [1000, 10_000] as const;
const SLOW_AFTER = 3000;
/** A free host takes about a minute. */
const WAKES_WITHIN = 100_000;
/** A server that lets us in and hangs up at once is backed off from like any other. */
const STEADY_AFTER = 10_000;
/** One may be an older socket of our own that opened late. More are a living rival, who is left the address. */
const MOST_EVICTIONS = 2;

/**
 * - `slow`: still connecting, after some seconds.
 * - `waking`: something answers for the server, but not yet the server.
 */
export type ServerState = 'connecting' | 'slow' | 'waking' | 'registered' | 'unreachable';

/** Keeps an address registered at a server, whatever happens to the server or the network. */
export class Registration {
  state: ServerState = 'connecting';
  private readonly clock: Clock;
  private readonly backoff: Backoff;
  private endpoint: Endpoint | null = null;
  private cancelTimer: Cancel | null = null;
  private evictions = 0;
  /** When it last became registered, or ceased to be. */
  private since: number;

  constructor(
    { clock, randomBytes }: { clock: Clock; randomBytes: RandomBytes },
    private readonly transport: Transport,
    private readonly name: { address: string; token: string },
    private readonly hooks: { changed(): void; incoming(connection: Connection): void },
  ) {
    this.clock = clock;
    this.since = clock.now();
    this.backoff = new Backoff(randomBytes, ...RETRY_GAPS);
    this.register();
  }

  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel {
    if (this.endpoint && this.state === 'registered') return this.endpoint.dial(address, done);
    return this.clock.after(0, () => done('noBroker'));
  }

  /** After a sleep or a change of network, the old registration may be dead without saying so. */
  renew(): void {
    if (this.state === 'registered') this.state = 'connecting';
    this.since = this.clock.now();
    this.evictions = 0;
    this.backoff.reset();
    this.close();
    this.register();
  }

  close(): void {
    this.cancelTimer?.();
    this.endpoint?.close();
    this.endpoint = null;
  }

  private register(): void {
    this.later(SLOW_AFTER, () => this.state === 'connecting' && this.become('slow'));
    this.endpoint = this.transport.register(this.name.address, this.name.token, {
      incoming: this.hooks.incoming,
      registered: () => {
        this.since = this.clock.now();
        this.become('registered');
      },
      lost: (cause) => this.lose(cause),
    });
  }

  private lose(cause: Loss): void {
    const now = this.clock.now();
    const wasRegistered = this.state === 'registered';
    this.endpoint = null;
    if (wasRegistered && now - this.since >= STEADY_AFTER) this.backoff.reset();
    if (wasRegistered) this.since = now;
    if (cause === 'evicted' && ++this.evictions > MOST_EVICTIONS) return this.become('unreachable');
    this.later(this.backoff.next(), () => this.register());
    if (wasRegistered) return this.become('connecting');
    this.become(cause === 'asleep' && now - this.since < WAKES_WITHIN ? 'waking' : 'unreachable');
  }

  private become(state: ServerState): void {
    this.state = state;
    this.hooks.changed();
  }

  private later(wait: number, action: () => void): void {
    this.cancelTimer?.();
    this.cancelTimer = this.clock.after(wait, action);
  }
}
