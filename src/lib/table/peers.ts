import type { Clock } from '$lib/net/clock';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { Epoch } from './consensus/epoch';
import type { Role, Status } from './protocol';

/** After this much silence the host says whom it is waiting for. */
const SILENT_MS = 3000;
export const GONE_MS = 6000;
/** A longer gap between two ticks means that this device was asleep. */
const SLEPT_MS = 2500;

export interface PeerStatus {
  deal: number;
  promise: Epoch | null;
  role: Role;
}

interface Peer {
  /** Null while the device does not have this table open. */
  status: PeerStatus | null;
  sentAt: number;
  closedSince: number;
}

/** The other devices at a table, and what each last said of itself. */
export class Peers {
  private readonly peers = new Map<DeviceId, Peer>();
  private lastTick: number;
  private awakeSince: number;

  constructor(
    private readonly mesh: Mesh,
    private readonly clock: Clock,
  ) {
    this.lastTick = this.awakeSince = clock.now();
  }

  get known(): DeviceId[] {
    return [...this.peers.keys()];
  }

  get present(): DeviceId[] {
    return this.known.filter((device) => this.statusOf(device));
  }

  /** How long this table has been open without its device sleeping. */
  get awakeFor(): number {
    const now = this.clock.now();
    return now - this.lastTick > SLEPT_MS ? 0 : now - this.awakeSince;
  }

  tick(): void {
    const now = this.clock.now();
    if (now - this.lastTick > SLEPT_MS) this.awakeSince = now;
    this.lastTick = now;
  }

  expect(device: DeviceId): void {
    if (device === this.mesh.self || this.peers.has(device)) return;
    this.peers.set(device, { status: null, sentAt: -Infinity, closedSince: this.clock.now() });
  }

  /** A status comes by heartbeat or by message, so an older one may arrive after a newer. */
  note(device: DeviceId, status: Status | null): void {
    if (status) this.expect(device);
    const peer = this.peers.get(device);
    if (!peer) return;
    if (!status) {
      if (peer.status) peer.closedSince = this.clock.now();
      peer.status = null;
    } else if (status[0] >= peer.sentAt) {
      const [sentAt, deal, promise, role] = status;
      peer.sentAt = sentAt;
      peer.status = { deal, promise, role };
    }
  }

  /** The device may have reloaded, and its clock with it. */
  restart(device: DeviceId): void {
    const peer = this.peers.get(device);
    if (peer) peer.sentAt = -Infinity;
  }

  /** Null unless the device is heard and has the table open. */
  statusOf(device: DeviceId): PeerStatus | null {
    const status = this.peers.get(device)?.status;
    return status && this.mesh.health(device).heard ? status : null;
  }

  /** What the device last said, however long ago. */
  lastStatusOf(device: DeviceId): PeerStatus | null {
    return this.peers.get(device)?.status ?? null;
  }

  /** Whether the device is in the match, or has come to watch. */
  concerns(device: DeviceId): boolean {
    return this.peers.has(device);
  }

  isPresent(device: DeviceId): boolean {
    return device === this.mesh.self || this.statusOf(device) !== null;
  }

  /** Milliseconds for which the device has been away from the table, while this one was awake to know. */
  silence(device: DeviceId): number {
    const peer = this.peers.get(device);
    if (!peer) return 0;
    const closedFor = peer.status ? 0 : this.clock.now() - peer.closedSince;
    return Math.min(this.awakeFor, Math.max(closedFor, this.mesh.health(device).silentFor));
  }

  isSilent(device: DeviceId): boolean {
    if (device === this.mesh.self) return false;
    return this.silence(device) >= SILENT_MS || this.mesh.health(device).stalledFor >= SILENT_MS;
  }

  isGone(device: DeviceId): boolean {
    return !this.isPresent(device) && this.silence(device) >= SILENT_MS;
  }
}
