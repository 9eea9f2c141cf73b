import type { Cancel, Clock, RandomBytes } from '../clock';
import type { DeviceId } from '../mesh';
import type { Connection, DialFailure, Path, Transport } from '../transport';
import { Redialler } from './redialler';
import { Registration, type ServerState } from './registration';
import { type Connected, isBetter, type Route } from './route';

export interface DialledRouteHooks {
  addressOf(device: DeviceId): string;
  connected: Connected;
  incoming(connection: Connection): void;
  changed(): void;
}

/** Reaches a device by dialling its address at a server: the broker for a direct link, or the relay. */
export class DialledRoute implements Route {
  private registration: Registration | null = null;
  private readonly diallers = new Map<DeviceId, Redialler>();

  constructor(
    private readonly kind: Path['kind'],
    private readonly world: { clock: Clock; randomBytes: RandomBytes },
    private readonly transport: Transport,
    private readonly hooks: DialledRouteHooks,
  ) {}

  /** Null until started. */
  get state(): ServerState | null {
    return this.registration?.state ?? null;
  }

  start(name: { address: string; token: string }): void {
    this.registration ??= new Registration(this.world, this.transport, name, this.hooks);
  }

  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel {
    return this.registration?.dial(address, done) ?? this.world.clock.after(0, () => done('noBroker'));
  }

  seek(device: DeviceId): void {
    if (this.state === 'registered') this.diallerOf(device).dialIfDue();
  }

  linked(device: DeviceId, kind: Path['kind']): void {
    if (!isBetter(this.kind, kind)) this.diallerOf(device).cancel();
    this.renew(device, 0);
  }

  renew(device: DeviceId, wait: number): void {
    this.diallerOf(device).restart(wait);
  }

  forget(device: DeviceId): void {
    this.diallers.get(device)?.cancel();
    this.diallers.delete(device);
  }

  wake(): void {
    this.registration?.renew();
  }

  close(): void {
    this.registration?.close();
  }

  private diallerOf(device: DeviceId): Redialler {
    const dialler =
      this.diallers.get(device) ??
      new Redialler(
        this.world,
        (done) => this.dial(this.hooks.addressOf(device), done),
        (connection) => this.hooks.connected(device, connection, 'dialler'),
      );
    this.diallers.set(device, dialler);
    return dialler;
  }
}
