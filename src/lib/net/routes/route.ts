import type { DeviceId } from '../mesh';
import type { Connection, Path } from '../transport';

const RANKS: Record<Path['kind'], number> = { direct: 0, member: 1, server: 2 };

export function isBetter(one: Path['kind'], other: Path['kind']): boolean {
  return RANKS[one] < RANKS[other];
}

export type Role = 'dialler' | 'answerer';

/** Takes a new connection that should lead to the device. */
export type Connected = (device: DeviceId, connection: Connection, role: Role) => void;

/** One way to reach a device. The mesh asks each of its routes, and keeps the best connection that they make. */
export interface Route {
  /** Called at each heartbeat while the link shows no sign of life. The route paces its own tries. */
  seek(device: DeviceId): void;
  /** Called at each heartbeat while the link lives. A route that could do better may try. */
  linked(device: DeviceId, kind: Path['kind']): void;
  /** Forgets past failures, and makes the next try due after `wait`. */
  renew(device: DeviceId, wait: number): void;
  forget(device: DeviceId): void;
  /** This device may have slept or changed network. */
  wake(): void;
}
