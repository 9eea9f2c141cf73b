import * as v from 'valibot';
import { MOST_PACKET_BYTES } from '../routes/packets';

/** Beside the broker's `peerjs`. Its `id` is the room's code address, for a proxy to hash on. */
export const RELAY_PATH = 'relay';
/** The signal by which a broker says that it has a relay. No other server is asked for one. */
export const RELAY_OFFER = 'RELAY';

/** A binary message is a line's number and a packet. The line is the receiver's on the way in, the sender's on the way out. */
export const LINE_BYTES = 4;
export const MOST_MESSAGE_BYTES = LINE_BYTES + MOST_PACKET_BYTES;
export const MOST_REQUEST_LENGTH = 400;

export type RelayMessage = string | Uint8Array<ArrayBuffer>;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const number = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** What a phone says in text. */
export const requestSchema = v.variant('type', [
  v.object({
    type: v.literal('join'),
    address: name,
    token: name,
    /** Known only to the room's members. Null for a newcomer. */
    key: v.nullable(name),
    answersCode: v.boolean(),
  }),
  v.object({ type: v.literal('call'), call: number, address: name }),
  v.object({ type: v.literal('ping') }),
]);
export type Request = v.InferOutput<typeof requestSchema>;

/** What the relay says in text. */
export const replySchema = v.variant('type', [
  v.object({ type: v.picklist(['joined', 'taken', 'evicted', 'pong']) }),
  // The line of whoever was called, or null if nobody is there.
  v.object({ type: v.literal('found'), call: number, line: v.nullable(number) }),
  v.object({ type: v.literal('gone'), line: number }),
]);
export type Reply = v.InferOutput<typeof replySchema>;

/** One end of an ordered, reliable socket. */
export interface RelaySocket {
  send(message: RelayMessage): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface RelayListener {
  receive(message: RelayMessage): void;
  closed(): void;
}

/** The way to the relay. No listener is called before the call returns. */
export interface RelayAccess {
  /** Whether there is one to try. It may become so when the broker answers. */
  isOffered(): boolean;
  connect(code: string, listener: RelayListener & { opened(): void }): RelaySocket;
}
