import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { Allowance } from '../allowance';
import type { Cancel, Clock } from '../clock';
import type { Identity } from '../identity';
import type { Link } from '../link/link';
import type { DeviceId } from '../mesh';
import type { CarrierFrame } from './carrier-frames';
import { makePacket, parsePacket } from './packets';
import type { Connected, Route } from './route';
import { Search } from './search';
import { OPENINGS, type Pipe, Tunnels } from './tunnels';

/** What a carrier passes on for one member: so many at once, then so many a second. */
export const CARRIED_FRAMES = [400, 100] as const;
const CARRIED_CHARACTERS = [1_000_000, 200_000] as const;

interface Neighbour {
  link: Link;
  search: Search;
  /** Gives up the tunnel that we have asked this device for. */
  cancelDial: Cancel | null;
  frames: Allowance;
  characters: Allowance;
  openings: Allowance;
}

/** Finds a member to carry a link that cannot be made directly, and carries the links of others. One hop only. */
export class MemberRoute implements Route {
  private readonly neighbours = new Map<DeviceId, Neighbour>();
  private readonly tunnels: Tunnels;

  constructor(
    private readonly clock: Clock,
    identity: Identity,
    private readonly connected: Connected,
  ) {
    this.tunnels = new Tunnels(identity);
  }

  add(device: DeviceId, link: Link): void {
    this.neighbours.set(device, {
      link,
      search: new Search(this.clock),
      cancelDial: null,
      frames: new Allowance(...CARRIED_FRAMES),
      characters: new Allowance(...CARRIED_CHARACTERS),
      openings: new Allowance(...OPENINGS),
    });
  }

  /** Asks who reaches the device, unless that was asked a moment ago. */
  seek(device: DeviceId): void {
    const carriers = [...this.neighbours].filter(([other, { link }]) => other !== device && link.canCarry);
    const asked = this.neighbours.get(device)?.search.whomToAsk(carriers.map(([carrier]) => carrier));
    for (const carrier of asked ?? []) this.send(carrier, ['r', 'seek', device]);
  }

  linked(device: DeviceId): void {
    this.renew(device);
  }

  renew(device: DeviceId): void {
    this.neighbours.get(device)?.search.restart();
  }

  forget(device: DeviceId): void {
    this.neighbours.get(device)?.cancelDial?.();
    this.neighbours.delete(device);
  }

  /** Also called when there may be a new carrier. */
  wake(): void {
    for (const { search } of this.neighbours.values()) search.restart();
  }

  receive(sender: DeviceId, frame: CarrierFrame, length: number): void {
    const [, , device] = frame;
    const near = this.neighbours.get(sender);
    const far = this.neighbours.get(device);
    if (!near || !far || near === far) return;
    const now = this.clock.now();
    if (frame[1] === 'to') {
      if (near.frames.spend(now) && near.characters.spend(now, length)) this.forward(sender, device, frame[3]);
    } else if (frame[1] === 'from') {
      const packet = parsePacket(hexToBytes(frame[3]));
      if (!packet || (packet[0] !== 'data' && !near.openings.spend(now))) return;
      const tunnel = this.tunnels.receive(this.pipeThrough(sender, device), packet);
      if (tunnel) this.connected(device, tunnel, 'answerer');
    } else if (frame[1] === 'seek') {
      if (far.link.canCarry && near.frames.spend(now)) this.send(sender, ['r', 'found', device]);
    } else if (!far.link.canCarry && far.search.choose(sender)) {
      far.cancelDial?.();
      far.cancelDial = this.tunnels.dial(this.pipeThrough(sender, device), (tunnel) =>
        this.connected(device, tunnel, 'dialler'),
      );
    }
  }

  private forward(from: DeviceId, to: DeviceId, packet: string): void {
    this.send(to, ['r', 'from', from, packet]);
  }

  private pipeThrough(carrier: DeviceId, device: DeviceId): Pipe {
    return {
      path: { kind: 'member', carrier },
      send: (packet) => this.send(carrier, ['r', 'to', device, bytesToHex(makePacket(packet))]),
    };
  }

  private send(to: DeviceId, frame: CarrierFrame): void {
    this.neighbours.get(to)?.link.sendCarrierFrame(frame);
  }
}
