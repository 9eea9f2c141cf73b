import * as v from 'valibot';

export const MOST_CANDIDATES = 16;

const iceText = (least: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[\da-z+/]+$/i), v.minLength(least), v.maxLength(255));

export const candidateSchema = v.object({
  address: v.union([
    v.pipe(v.string(), v.ipv4()),
    v.pipe(v.string(), v.regex(/^[\da-f:]{2,39}$/), v.ipv6()),
    // A browser that may not use the camera hides its address behind such a name.
    v.pipe(v.string(), v.regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/)),
  ]),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535)),
});
export type Candidate = v.InferOutput<typeof candidateSchema>;

/** An offer or an answer, cut down to what differs from one data channel to the next. */
export const signalSchema = v.object({
  ufrag: iceText(4),
  password: iceText(22),
  /** SHA-256 of the certificate. */
  fingerprint: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  /** The best first. */
  candidates: v.pipe(v.array(candidateSchema), v.minLength(1), v.maxLength(MOST_CANDIDATES)),
});
export type Signal = v.InferOutput<typeof signalSchema>;
