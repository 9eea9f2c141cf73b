import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Identity } from '../../src/lib/net/identity';
import { BROKER } from '../support/memory-network';
import { LINE_BYTES, type RelayMessage } from '../../src/lib/net/relay/protocol';
import { makePacket, type Packet, parsePacket, withNumber } from '../../src/lib/net/routes/packets';
import { Tunnel, tunnelName } from '../../src/lib/net/routes/tunnel';
import { plainCurve } from '../support/net-world';
import type { Device } from './device';
import { insideOf } from './inside';
import { INVARIANTS } from './invariants';
import type { World } from './world';

type Forward = (from: string, to: string, packet: Packet) => void;
type Trick = (forward: Forward, world: World, meddler: string) => Forward;

/** More than a link takes from one device before it cuts that device off. */
const FLOOD = 1100;

/** Opens a tunnel of its own to each end, and passes the texts between them. */
const standBetween: Trick = (forward, world, meddler) => {
  const tunnels = new Map<string, Tunnel>();
  const openings = new Map<string, (answerersKey: string) => void>();
  const path = { kind: 'server' } as const;
  return (from, to, packet) => {
    if (packet[0] === 'opened') return openings.get(packet[1])?.(packet[2]);
    if (packet[0] === 'data') return tunnels.get(packet[1])?.receive(packet);
    const [near, far] = [0, 1].map(() => new Identity(world.randomBytes(32), world.randomBytes, plainCurve));
    forward(from, to, ['open', far.id]);
    openings.set(far.id, (answerersKey) => {
      const ends = [
        new Tunnel(near, packet[1], path, { transmit: (data) => forward(to, from, data), closed() {} }),
        new Tunnel(far, answerersKey, path, { transmit: (data) => forward(from, to, data), closed() {} }),
      ];
      for (const [index, end] of ends.entries()) {
        tunnels.set(tunnelName(end.fingerprints.own), end);
        const receive = (text: string) => {
          if (text.startsWith('[')) world.fail(INVARIANTS.carrier, `${meddler} reads a link that it carries`);
          ends[1 - index].send(text);
        };
        end.listen({ receive, closed() {} });
      }
      forward(to, from, ['opened', packet[1], near.id]);
    });
  };
};

/** What a carrier or a server with altered code does with the packets that it is handed. */
export const TRICKS: Record<string, Trick> = {
  'stands between': standBetween,
  'drops everything': () => () => {},
  forges: (forward) => (from, to, packet) => {
    forward(from, to, packet);
    if (packet[0] !== 'data') return;
    const [, name, number, sealed] = packet;
    forward(from, to, ['data', name, number + 1, utf8ToBytes('["m",1000000,"probe",0]')]);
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
  const { carriers } = insideOf(device);
  const { forward } = carriers;
  const honest: Forward = (from, to, packet) => forward.call(carriers, from, to, bytesToHex(makePacket(packet)));
  const altered = TRICKS[trick](honest, world, device.name);
  carriers.forward = (from, to, packet) => altered(from, to, parsePacket(hexToBytes(packet))!);
  return () => void (carriers.forward = forward);
}

/** The same for the server, which knows the ends by their lines. */
export function meddleAtServer(world: World, trick: string) {
  const { lines } = world.relay.hub as unknown as { lines: Map<number, { socket: { send(m: RelayMessage): void } }> };
  const hub = world.relay.hub as unknown as { carry(from: { number: number }, to: number, packet: Uint8Array): void };
  const { carry } = hub;
  const honest: Forward = (from, to, packet) =>
    lines.get(Number(to))?.socket.send(withNumber(Number(from), makePacket(packet)));
  const altered = TRICKS[trick](honest, world, BROKER);
  hub.carry = (from, to, bytes) => {
    const packet = parsePacket(bytes);
    if (packet) altered(String(from.number), String(to), packet);
  };
  return () => void (hub.carry = carry);
}

/** A member with altered code asks a carrier to pass on far more than it should. */
export function flood(device: Device, carrier: Device, victim: Device) {
  const link = insideOf(device).peers.get(carrier.key)?.link;
  for (let number = 1; number <= FLOOD; number++) {
    const packet = makePacket(['data', tunnelName(victim.key), number, new Uint8Array()]);
    link?.sendCarrierFrame(['r', 'to', victim.key, bytesToHex(packet)]);
  }
}

/** No packet is this short, so the checks can tell whose it is. */
export const [OUTSIDERS_MARK, FLOODERS_MARK] = [0xaa, 0xbb];
export const markOf = (message: Uint8Array) => (message.length === LINE_BYTES + 1 ? message[LINE_BYTES] : null);

/** A socket that knows the room's code, joins the relay with `key`, and sends a marked byte down the latest lines. */
export function intrude(world: World, code: string, key: string | null, mark: number, rounds: number) {
  const { latestLine } = world.relay.hub as unknown as { latestLine: number };
  const socket = world.relay.access('intruder', world.clock).connect(code, {
    opened() {
      socket.send(JSON.stringify({ type: 'join', address: 'intruder', token: 'intruder', key, answersCode: false }));
      for (let round = 0; round < rounds; round++) {
        for (let line = Math.max(1, latestLine - 4); line <= latestLine; line++) {
          socket.send(withNumber(line, Uint8Array.of(mark)));
        }
      }
      socket.close();
    },
    receive() {},
    closed() {},
  });
}
