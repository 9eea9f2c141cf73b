import type { Cancel, Clock } from './clock';
import type { Connection, DialFailure, Endpoint, Transport } from './transport';

const RETRY_AFTER = 1000;
const SLOWEST_RETRY = 5000;
const QUICK_RETRIES = 60;

export type BrokerState = 'connecting' | 'registered' | 'unreachable';

/** Keeps this device's own address registered at the broker, whatever happens to the broker or the network. */
export class Registration {
  state: BrokerState = 'connecting';
  private endpoint: Endpoint | null = null;
  private cancelRetry: Cancel | null = null;
  private failures = 0;

  constructor(
    private readonly clock: Clock,
    private readonly transport: Transport,
    private readonly name: { address: string; token: string },
    private readonly hooks: { changed(): void; incoming(connection: Connection): void },
  ) {
    this.register();
  }

  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel {
    if (this.endpoint && this.state === 'registered') return this.endpoint.dial(address, done);
    return this.clock.after(0, () => done('noBroker'));
  }

  /** After a sleep or a change of network, the old registration may be dead without saying so. */
  renew(): void {
    if (this.state === 'registered') this.state = 'connecting';
    this.close();
    this.register();
  }

  close(): void {
    this.cancelRetry?.();
    this.endpoint?.close();
    this.endpoint = null;
  }

  private register(): void {
    this.endpoint = this.transport.register(this.name.address, this.name.token, {
      incoming: this.hooks.incoming,
      registered: () => {
        this.failures = 0;
        this.state = 'registered';
        this.hooks.changed();
      },
      lost: () => {
        this.endpoint = null;
        const wait = ++this.failures <= QUICK_RETRIES ? RETRY_AFTER : SLOWEST_RETRY;
        this.cancelRetry = this.clock.after(wait, () => this.register());
        this.state = this.state === 'registered' ? 'connecting' : 'unreachable';
        this.hooks.changed();
      },
    });
  }
}
