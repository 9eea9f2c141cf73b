import type { Cancel } from '../clock';
import type { Identity } from '../identity';
import type { Path } from '../transport';
import type { Packet } from './packets';
import { Tunnel, tunnelName } from './tunnel';

/** So many at once, then so many a second: each new tunnel costs two operations on the curve. */
export const OPENINGS = [24, 2] as const;

/** Carries packets to one other device, by way of someone who is not trusted with them. */
export interface Pipe {
  readonly path: Path;
  send(packet: Packet): void;
}

/** Swaps one-time keys over any pipe, and hands each later packet to its tunnel. */
export class Tunnels<Way extends Pipe = Pipe> {
  /** By this end's name for each. */
  private readonly open = new Map<string, { tunnel: Tunnel; pipe: Way }>();
  /** By the key that we have offered. */
  private readonly asked = new Map<string, { pipe: Way; own: Identity; made(tunnel: Tunnel): void }>();

  constructor(private readonly identity: Identity) {}

  dial(pipe: Way, made: (tunnel: Tunnel) => void): Cancel {
    const own = this.identity.oneTime();
    this.asked.set(own.id, { pipe, own, made });
    pipe.send(['open', own.id]);
    return () => void this.asked.delete(own.id);
  }

  /** `pipe` leads back to the sender. Gives the new tunnel, if the packet asked for one. */
  receive(pipe: Way, packet: Packet): Tunnel | null {
    if (packet[0] === 'open') {
      const own = this.identity.oneTime();
      const tunnel = this.dig(pipe, own, packet[1]);
      if (tunnel) pipe.send(['opened', packet[1], own.id]);
      return tunnel;
    }
    if (packet[0] === 'data') this.open.get(packet[1])?.tunnel.receive(packet);
    else this.finish(packet[1], packet[2]);
    return null;
  }

  /** Ends the tunnels whose pipe has broken, and tells their listeners. */
  sever(isBroken: (pipe: Way) => boolean): void {
    for (const { tunnel, pipe } of [...this.open.values()]) if (isBroken(pipe)) tunnel.sever();
  }

  private finish(ownKey: string, otherKey: string): void {
    const asked = this.asked.get(ownKey);
    this.asked.delete(ownKey);
    const tunnel = asked && this.dig(asked.pipe, asked.own, otherKey);
    if (tunnel) asked.made(tunnel);
  }

  /** Null if the other key is malformed. */
  private dig(pipe: Way, own: Identity, otherKey: string): Tunnel | null {
    const name = tunnelName(own.id);
    try {
      const tunnel = new Tunnel(own, otherKey, pipe.path, {
        transmit: (packet) => pipe.send(packet),
        closed: () => this.open.delete(name),
      });
      this.open.set(name, { tunnel, pipe });
      return tunnel;
    } catch {
      return null;
    }
  }
}
