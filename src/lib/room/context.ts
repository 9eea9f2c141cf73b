import type { Problem } from '$lib/core/problem';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { RoomMessage } from './protocol';
import type { Present } from './roster';
import type { RoomServices } from './services';

/** What the parts of a room share. */
export interface Context {
  readonly services: RoomServices;
  readonly mesh: Mesh;
  readonly self: DeviceId;
  /** Everyone who is here, this device too, the member in charge first. */
  present(): Present[];
  send(to: DeviceId, message: RoomMessage): void;
  /** Tells the player why something did not happen. */
  report(problem: Problem): void;
  changed(): void;
}
