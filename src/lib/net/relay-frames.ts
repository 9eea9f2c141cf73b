import * as v from 'valibot';
import { deviceIdSchema } from './identity';

/** In hexadecimal it still fits one data channel message, and it is half as much again as the longest frame of ASCII. */
export const MOST_SEALED_BYTES = 120_000;
export const MOST_RELAY_FRAME_LENGTH = 2 * MOST_SEALED_BYTES + 200;
export const TUNNEL_NAME_LENGTH = 16;

const oneTimeKey = deviceIdSchema;

/** What one end of a tunnel says to the other. */
const packetSchema = v.union([
  // The receiver's name for the tunnel, the packet's number, and its sealed text.
  v.strictTuple([
    v.literal('data'),
    v.pipe(v.string(), v.length(TUNNEL_NAME_LENGTH)),
    v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    v.pipe(v.string(), v.maxLength(2 * MOST_SEALED_BYTES), v.regex(/^[\da-f]*$/)),
  ]),
  v.strictTuple([v.literal('open'), oneTimeKey]),
  // The dialler's key, and the answerer's.
  v.strictTuple([v.literal('opened'), oneTimeKey, oneTimeKey]),
]);
export type Packet = v.InferOutput<typeof packetSchema>;
export type DataPacket = Extract<Packet, { 0: 'data' }>;

/** What a member and its carrier say about a third device. None is numbered or repeated. */
export const relayFrameSchema = v.union([
  v.strictTuple([v.literal('r'), v.picklist(['to', 'from']), deviceIdSchema, packetSchema]),
  v.strictTuple([v.literal('r'), v.picklist(['seek', 'found']), deviceIdSchema]),
]);
export type RelayFrame = v.InferOutput<typeof relayFrameSchema>;

export function isRelayFrame(text: string): boolean {
  return text.startsWith('["r"');
}
