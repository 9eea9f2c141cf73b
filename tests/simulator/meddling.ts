import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Packet } from '../../src/lib/net/relay-frames';
import { Tunnel, tunnelName } from '../../src/lib/net/tunnel';
import type { Device } from './device';
import { insideOf } from './inside';
import { INVARIANTS } from './invariants';
import type { World } from './world';

type Forward = (from: string, to: string, packet: Packet) => void;
type Trick = (forward: Forward, world: World, device: Device) => Forward;

/** More than a link takes from one device before it cuts that device off. */
const FLOOD = 1100;

/** Opens a tunnel of its own to each end, and passes the texts between them. */
const standBetween: Trick = (forward, world, device) => {
  const tunnels = new Map<string, Tunnel>();
  const openings = new Map<string, (answerersKey: string) => void>();
  return (from, to, packet) => {
    if (packet[0] === 'opened') return openings.get(packet[1])?.(packet[2]);
    if (packet[0] === 'data') return tunnels.get(packet[1])?.receive(packet);
    const [near, far] = [0, 1].map(() => insideOf(device).relay.identity.oneTime());
    forward(from, to, ['open', far.id]);
    openings.set(far.id, (answerersKey) => {
      const ends = [
        new Tunnel(near, packet[1], device.key, { transmit: (data) => forward(to, from, data), closed() {} }),
        new Tunnel(far, answerersKey, device.key, { transmit: (data) => forward(from, to, data), closed() {} }),
      ];
      for (const [index, end] of ends.entries()) {
        tunnels.set(tunnelName(end.fingerprints.own), end);
        const receive = (text: string) => {
          if (text.startsWith('[')) world.fail(INVARIANTS.carrier, `${device.name} reads a link that it carries`);
          ends[1 - index].send(text);
        };
        end.listen({ receive, closed() {} });
      }
      forward(to, from, ['opened', packet[1], near.id]);
    });
  };
};

/** What a carrier with altered code does with the packets that it is handed. */
export const TRICKS: Record<string, Trick> = {
  'stands between': standBetween,
  'drops everything': () => () => {},
  forges: (forward) => (from, to, packet) => {
    forward(from, to, packet);
    if (packet[0] !== 'data') return;
    const [, name, number, sealed] = packet;
    forward(from, to, ['data', name, number + 1, bytesToHex(utf8ToBytes('["m",1000000,"probe",0]'))]);
    for (let step = 1; step <= 8; step++) forward(from, to, ['data', name, number + step, sealed]);
  },
  replays(forward, world) {
    let floods = 1;
    return (from, to, packet) => {
      const copies = packet[0] === 'data' && packet[2] > 5 && floods-- > 0 ? FLOOD : world.between(1, 2);
      for (let copy = 0; copy < copies; copy++) forward(from, to, packet);
    };
  },
};

/** Gives the way to restore the device's code. */
export function meddle(world: World, device: Device, trick: string) {
  const { relay } = insideOf(device);
  const { forward } = relay;
  relay.forward = TRICKS[trick](forward.bind(relay), world, device);
  return () => void (relay.forward = forward);
}

/** A member with altered code asks a carrier to pass on far more than it should. */
export function flood(device: Device, carrier: Device, victim: Device) {
  const link = insideOf(device).peers.get(carrier.key)?.link;
  for (let number = 1; number <= FLOOD; number++) {
    link?.sendRelayFrame(['r', 'to', victim.key, ['data', tunnelName(victim.key), number, '']]);
  }
}
