import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { deviceIdSchema } from '$lib/net/identity';
import { countSchema, idSchema, list, MOST_MEMBERS, setupSchema, text } from '$lib/table/setup';
import { MOST_PICKS } from './drafted-game';
import { lineSchema, MOST_CHAT_LENGTH, MOST_NAME_LENGTH, MOST_RULES_NAME_LENGTH } from './text';

export const MOST_REMOVED = 50;
export const MATCHES_REMEMBERED = 30;
export const REACTIONS = ['👍', '👏', '😂', '😮', '😭', '🙏'] as const;
export type Reaction = (typeof REACTIONS)[number];

const MOST_OPTIONS_LENGTH = 4000;

export const tokenSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

export const personSchema = v.object({ id: idSchema, name: lineSchema(MOST_NAME_LENGTH), avatar: text(64) });
export type Person = v.InferOutput<typeof personSchema>;

const optionsSchema = v.pipe(
  v.unknown(),
  v.check((options) => JSON.stringify(options ?? null).length <= MOST_OPTIONS_LENGTH),
);

/** What is to be played. The game checks the options when a table opens. */
const termsSchema = v.object({
  game: text(32),
  options: optionsSchema,
  /** The options as they were chosen, where those above are fitted to another size of table. */
  chosenOptions: v.optional(optionsSchema),
  /** What the one who chose house rules calls them. */
  rulesName: v.optional(lineSchema(MOST_RULES_NAME_LENGTH)),
  length: v.nullable(wholeNumber(1, 1000)),
  turnSeconds: v.nullable(wholeNumber(1, 3600)),
  hints: v.optional(v.boolean()),
  /** Whether the two of a challenge first pick what they play with. */
  draft: v.optional(v.boolean()),
  /** One for each seat: the level of the bot that takes it if nobody does. */
  botLevels: v.pipe(list(text(32), MOST_MEMBERS), v.minLength(2)),
});
export type Terms = v.InferOutput<typeof termsSchema>;

/** What the member in charge decides for the whole room. */
export const planSchema = v.object({
  version: countSchema,
  terms: termsSchema,
  /** Who was put in which seat. Everyone else takes a free one. */
  placed: list(v.nullable(deviceIdSchema), MOST_MEMBERS),
  /** Whether those without a seat rotate in hand by hand. */
  rotates: v.boolean(),
  /** Whether the table grows and shrinks with the number of people. */
  fitsPeople: v.optional(v.boolean()),
  locked: v.boolean(),
  /** Whether anything has been played here. From then on a bare code is not enough. */
  started: v.optional(v.boolean()),
  removed: list(deviceIdSchema, MOST_REMOVED),
});
export type Plan = v.InferOutput<typeof planSchema>;

/** What a spectator asks of a table's host: a seat of their own, or that of an absent player. */
const requestSchema = v.nullable(v.object({ memberId: v.nullable(idSchema) }));
export type SeatRequest = v.InferOutput<typeof requestSchema>;

const progressSchema = v.object({ picks: wholeNumber(0, MOST_PICKS), isReady: v.boolean() });
export type DraftProgress = v.InferOutput<typeof progressSchema>;

const placeSchema = v.variant('role', [
  v.object({
    role: v.literal('playing'),
    id: idSchema,
    setup: setupSchema,
    host: v.nullable(deviceIdSchema),
    draft: v.optional(progressSchema),
  }),
  v.object({ role: v.literal('watching'), id: idSchema, request: requestSchema }),
  // Still looking at the result of a match that has ended.
  v.object({ role: v.literal('done'), id: idSchema, request: requestSchema }),
]);
export type Place = v.InferOutput<typeof placeSchema>;

const presenceSchema = v.object({
  /** Counts arrivals from 0, the opener's. */
  order: countSchema,
  person: personSchema,
  hidden: v.boolean(),
  sitsOut: v.boolean(),
  /** What this member has asked the matchmaker for. */
  wish: v.nullable(termsSchema),
  place: v.nullable(placeSchema),
  /** The match at which this member asked for a seat, and no longer wants it. */
  withdrawn: v.nullable(idSchema),
});
export type Presence = v.InferOutput<typeof presenceSchema>;

export const messageSchema = v.variant('type', [
  v.object({
    type: v.literal('announce'),
    presence: presenceSchema,
    /** Left out when the receiver was last told the same. */
    room: v.optional(
      v.object({
        members: list(v.tuple([deviceIdSchema, countSchema]), 2 * MOST_MEMBERS),
        plan: planSchema,
        token: tokenSchema,
      }),
    ),
  }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('chat'), text: lineSchema(MOST_CHAT_LENGTH) }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  // To the one member who should make the offer, so that two taps do not make two tables.
  v.object({ type: v.literal('gather'), withBots: v.boolean() }),
  v.object({ type: v.literal('again'), matchId: idSchema }),
  v.object({
    type: v.literal('offer'),
    id: idSchema,
    reason: v.picklist(['start', 'wish', 'again', 'challenge']),
    terms: termsSchema,
    /** The match that this one repeats. */
    follows: v.nullable(idSchema),
    /** For a draft, the fingerprint of the sender's lot, which it shows once it has the other's. */
    pledge: v.optional(text(64)),
  }),
  v.object({ type: v.literal('reply'), id: idSchema, accepted: v.boolean(), lot: v.optional(tokenSchema) }),
  v.object({ type: v.literal('withdraw'), id: idSchema }),
  // The matches that the sender will not go back to, and those of them that are over for everyone.
  v.object({
    type: v.literal('ended'),
    ended: list(idSchema, MATCHES_REMEMBERED),
    over: list(idSchema, MATCHES_REMEMBERED),
  }),
  v.object({ type: v.literal('refuseSeat'), matchId: idSchema }),
]);
export type RoomMessage = v.InferOutput<typeof messageSchema>;
export type Announcement = Extract<RoomMessage, { type: 'announce' }>;
export type EndedMatches = Extract<RoomMessage, { type: 'ended' }>;
export type Offer = Extract<RoomMessage, { type: 'offer' }>;
export type Reply = Extract<RoomMessage, { type: 'reply' }>;
