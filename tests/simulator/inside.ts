import type { Link } from '../../src/lib/net/link/link';
import type { Device } from './device';

interface MeshInside {
  peers: Map<
    string,
    {
      link: Pick<Link, 'isCutOff' | 'sendCarrierFrame'> & {
        stream: { waiting: Map<number, unknown>; early: Map<number, unknown> } | null;
      };
    }
  >;
  carriers: { forward(from: string, to: string, packet: string): void };
}

/** The private parts of a running device's mesh, which checks read and altered code rewrites. */
export const insideOf = (device: Device) => device.life!.room.mesh as unknown as MeshInside;
