import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { RandomBytes } from '$lib/net/clock';
import { deviceIdSchema } from '$lib/net/identity';
import { networkSettingsSchema, type NetworkSettings } from '$lib/net/network';
import { countSchema, idSchema } from '$lib/table/setup';
import { draftedSchema } from './drafted-game';
import { codeSchema, makeCode } from './entry/code';
import { personSchema, planSchema, type Terms, tokenSchema } from './protocol';

const savedRoomSchema = v.object({
  version: v.literal(1),
  code: codeSchema,
  /** Takes the code at the broker, and shows that a device is a member. */
  token: tokenSchema,
  /** What the room's invite named, apart from this device's own settings. */
  network: networkSettingsSchema,
  /** The key that `order` belongs to. A backup may bring the room to another. Null in a new room. */
  device: v.nullable(deviceIdSchema),
  order: countSchema,
  members: v.array(v.object({ device: deviceIdSchema, order: countSchema, person: v.nullable(personSchema) })),
  plan: planSchema,
  muted: v.array(deviceIdSchema),
  /** The latest matches that this device sat at or watched here, newest first. */
  matches: v.array(idSchema),
  /** Those of them that it saw end. */
  ended: v.optional(v.array(idSchema)),
  /** Those of them that are over for everyone, and were not just voided here. */
  over: v.optional(v.array(idSchema)),
  /** This device's picks for those of them that are drafted. */
  drafts: v.optional(v.record(idSchema, draftedSchema)),
  /** The one that is open now. */
  openMatch: v.nullable(idSchema),
  savedAt: v.number(),
});

/** What a device keeps of a room, to come back after a reload or next week. */
export type SavedRoom = v.InferOutput<typeof savedRoomSchema>;

/** Null for a damaged one: its code can still be joined afresh. */
export function parseSavedRoom(input: unknown): SavedRoom | null {
  const result = v.safeParse(savedRoomSchema, input);
  return result.success ? result.output : null;
}

/** A room that nobody has joined yet, as its opener keeps it. */
export function newRoom(randomBytes: RandomBytes, terms: Terms, network: NetworkSettings): SavedRoom {
  return {
    version: 1,
    code: makeCode(randomBytes),
    token: bytesToHex(randomBytes(16)),
    network,
    device: null,
    order: 0,
    members: [],
    plan: { version: 0, terms, placed: [], rotates: true, locked: false, removed: [] },
    muted: [],
    matches: [],
    openMatch: null,
    savedAt: 0,
  };
}
