import { Allowance } from './allowance';
import type { Clock } from './clock';
import type { Identity } from './identity';
import type { Link } from './link';
import type { DeviceId } from './mesh';
import type { Packet, RelayFrame } from './relay-frames';
import { Search } from './search';
import { Tunnel, tunnelName } from './tunnel';

/** What a carrier passes on for one member: so many at once, then so many a second. */
export const CARRIED_FRAMES = [400, 100] as const;
const CARRIED_CHARACTERS = [1_000_000, 200_000] as const;
/** Each tunnel costs two operations on the curve. */
const OPENINGS = [24, 2] as const;

interface Neighbour {
  link: Link;
  search: Search;
  /** The key of the tunnel that we have asked this device for. */
  opening: Identity | null;
  frames: Allowance;
  characters: Allowance;
  openings: Allowance;
}

type TunnelMade = (device: DeviceId, tunnel: Tunnel, role: 'dialler' | 'answerer') => void;

/** Finds a member to carry a link that cannot be made directly, and carries the links of others. One hop only. */
export class Relay {
  private readonly neighbours = new Map<DeviceId, Neighbour>();
  /** By this end's name for each. */
  private readonly tunnels = new Map<string, Tunnel>();

  constructor(
    private readonly clock: Clock,
    private readonly identity: Identity,
    private readonly made: TunnelMade,
  ) {}

  add(device: DeviceId, link: Link): void {
    this.neighbours.set(device, {
      link,
      search: new Search(this.clock),
      opening: null,
      frames: new Allowance(...CARRIED_FRAMES),
      characters: new Allowance(...CARRIED_CHARACTERS),
      openings: new Allowance(...OPENINGS),
    });
  }

  forget(device: DeviceId): void {
    this.neighbours.delete(device);
  }

  /** Asks who reaches the device, unless that was asked a moment ago. */
  seek(device: DeviceId): void {
    const carriers = [...this.neighbours].filter(([other, { link }]) => other !== device && link.canCarry);
    const asked = this.neighbours.get(device)?.search.whomToAsk(carriers.map(([carrier]) => carrier));
    for (const carrier of asked ?? []) this.send(carrier, ['r', 'seek', device]);
  }

  /** Forgets that a search has failed, for one device or for all. */
  renew(device?: DeviceId): void {
    if (device !== undefined) return this.neighbours.get(device)?.search.restart();
    for (const { search } of this.neighbours.values()) search.restart();
  }

  receive(sender: DeviceId, frame: RelayFrame, length: number): void {
    const [, , device] = frame;
    const near = this.neighbours.get(sender);
    const far = this.neighbours.get(device);
    if (!near || !far || near === far) return;
    const now = this.clock.now();
    if (frame[1] === 'to') {
      if (near.frames.spend(now) && near.characters.spend(now, length)) this.forward(sender, device, frame[3]);
    } else if (frame[1] === 'from') {
      const packet = frame[3];
      if (packet[0] === 'data') this.tunnels.get(packet[1])?.receive(packet);
      else if (near.openings.spend(now)) this.receiveKey(sender, device, far, packet);
    } else if (frame[1] === 'seek') {
      if (far.link.canCarry && near.frames.spend(now)) this.send(sender, ['r', 'found', device]);
    } else if (!far.link.canCarry && far.search.choose(sender)) {
      far.opening = this.identity.oneTime();
      this.send(sender, ['r', 'to', device, ['open', far.opening.id]]);
    }
  }

  private forward(from: DeviceId, to: DeviceId, packet: Packet): void {
    this.send(to, ['r', 'from', from, packet]);
  }

  private receiveKey(
    carrier: DeviceId,
    device: DeviceId,
    far: Neighbour,
    packet: Exclude<Packet, { 0: 'data' }>,
  ): void {
    if (packet[0] === 'open') {
      const own = this.identity.oneTime();
      const tunnel = this.dig(carrier, device, own, packet[1]);
      if (!tunnel) return;
      this.send(carrier, ['r', 'to', device, ['opened', packet[1], own.id]]);
      this.made(device, tunnel, 'answerer');
    } else if (far.opening?.id === packet[1]) {
      const tunnel = this.dig(carrier, device, far.opening, packet[2]);
      far.opening = null;
      if (tunnel) this.made(device, tunnel, 'dialler');
    }
  }

  /** Null if the other key is malformed. */
  private dig(carrier: DeviceId, device: DeviceId, own: Identity, otherKey: string): Tunnel | null {
    const name = tunnelName(own.id);
    try {
      const tunnel = new Tunnel(own, otherKey, carrier, {
        transmit: (packet) => this.send(carrier, ['r', 'to', device, packet]),
        closed: () => this.tunnels.delete(name),
      });
      this.tunnels.set(name, tunnel);
      return tunnel;
    } catch {
      return null;
    }
  }

  private send(to: DeviceId, frame: RelayFrame): void {
    this.neighbours.get(to)?.link.sendRelayFrame(frame);
  }
}
