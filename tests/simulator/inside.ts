import type { Identity } from '../../src/lib/net/identity';
import type { Link } from '../../src/lib/net/link';
import type { Packet } from '../../src/lib/net/relay-frames';
import type { Device } from './device';

interface MeshInside {
  peers: Map<
    string,
    {
      link: Pick<Link, 'isCutOff' | 'sendRelayFrame'> & {
        stream: { waiting: Map<number, unknown>; early: Map<number, unknown> } | null;
      };
    }
  >;
  relay: { identity: Identity; forward(from: string, to: string, packet: Packet): void };
}

/** The private parts of a running device's mesh, which checks read and altered code rewrites. */
export const insideOf = (device: Device) => device.life!.room.mesh as unknown as MeshInside;
