import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';

/** Half as much again as the longest frame of ASCII. In hexadecimal it still fits one data channel message. */
export const MOST_SEALED_BYTES = 120_000;
export const TUNNEL_NAME_BYTES = 8;
const KEY_BYTES = 32;
const DATA_HEAD_BYTES = 1 + TUNNEL_NAME_BYTES + 4;
export const MOST_PACKET_BYTES = DATA_HEAD_BYTES + MOST_SEALED_BYTES;

const [OPEN, OPENED, DATA] = [0, 1, 2];

/** `name` is the receiver's for the tunnel. */
export type DataPacket = [kind: 'data', name: string, number: number, sealed: Uint8Array];

/** What one end of a tunnel says to the other. Keys and names are in hexadecimal. */
export type Packet =
  [kind: 'open', diallersKey: string] | [kind: 'opened', diallersKey: string, answerersKey: string] | DataPacket;

export function withNumber(number: number, rest: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(4 + rest.length);
  new DataView(bytes.buffer).setUint32(0, number);
  bytes.set(rest, 4);
  return bytes;
}

export function numberAt(bytes: Uint8Array, offset: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset);
}

export function makePacket(packet: Packet): Uint8Array {
  if (packet[0] === 'open') return concatBytes(Uint8Array.of(OPEN), hexToBytes(packet[1]));
  if (packet[0] === 'opened') return concatBytes(Uint8Array.of(OPENED), hexToBytes(packet[1] + packet[2]));
  return concatBytes(Uint8Array.of(DATA), hexToBytes(packet[1]), withNumber(packet[2], packet[3]));
}

/** Null if it is malformed. */
export function parsePacket(bytes: Uint8Array): Packet | null {
  const hexAt = (offset: number, length: number): string => bytesToHex(bytes.subarray(offset, offset + length));
  if (bytes[0] === OPEN && bytes.length === 1 + KEY_BYTES) return ['open', hexAt(1, KEY_BYTES)];
  if (bytes[0] === OPENED && bytes.length === 1 + 2 * KEY_BYTES) {
    return ['opened', hexAt(1, KEY_BYTES), hexAt(1 + KEY_BYTES, KEY_BYTES)];
  }
  if (bytes[0] !== DATA || bytes.length < DATA_HEAD_BYTES || bytes.length > MOST_PACKET_BYTES) return null;
  return ['data', hexAt(1, TUNNEL_NAME_BYTES), numberAt(bytes, 1 + TUNNEL_NAME_BYTES), bytes.subarray(DATA_HEAD_BYTES)];
}
