import * as v from 'valibot';
import { deviceIdSchema } from '../identity';
import { MOST_PACKET_BYTES } from './packets';

export const MOST_CARRIER_FRAME_LENGTH = 2 * MOST_PACKET_BYTES + 100;

/** A link carries text, so the packet is in hexadecimal. */
const packetSchema = v.pipe(
  v.string(),
  v.regex(/^[\da-f]*$/),
  v.check(({ length }) => length % 2 === 0),
);

/** What a member and its carrier say about a third device. None is numbered or repeated. */
export const carrierFrameSchema = v.union([
  v.strictTuple([v.literal('r'), v.picklist(['to', 'from']), deviceIdSchema, packetSchema]),
  v.strictTuple([v.literal('r'), v.picklist(['seek', 'found']), deviceIdSchema]),
]);
export type CarrierFrame = v.InferOutput<typeof carrierFrameSchema>;

export function isCarrierFrame(text: string): boolean {
  return text.startsWith('["r"');
}
