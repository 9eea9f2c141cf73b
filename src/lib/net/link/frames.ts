import * as v from 'valibot';

/** In UTF-16 units. At three bytes each, a frame still fits one data channel message. */
export const MOST_FRAME_LENGTH = 80_000;
/** Unacknowledged messages on one stream. */
export const MOST_WAITING = 256;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const topic = v.pipe(v.string(), v.maxLength(100));

/** What travels on a connection after the greeting. Tuples, since every link carries one each second. */
export const frameSchema = v.union([
  // A message: its number, its topic, and itself.
  v.strictTuple([v.literal('m'), count, topic, v.unknown()]),
  // An acknowledgement: all up to this number arrived, and these later ones are missing.
  v.strictTuple([v.literal('a'), count, v.pipe(v.array(count), v.maxLength(MOST_WAITING))]),
  // A heartbeat: its number, the one it echoes and for how long that was held, the latest message numbers sent and
  // delivered, and what each topic says.
  v.strictTuple([v.literal('b'), count, count, count, count, count, v.record(topic, v.unknown())]),
]);

export type Frame = v.InferOutput<typeof frameSchema>;
export type MessageFrame = Extract<Frame, { 0: 'm' }>;
export type BeatFrame = Extract<Frame, { 0: 'b' }>;
