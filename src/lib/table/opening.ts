import * as v from 'valibot';
import type { Seat } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import { countSchema, deviceSchema, idSchema, list, memberSchema, membersSchema, MOST_MEMBERS } from './setup';
import { seatSchema, sheetSchema, text } from './setup';
import type { Member, SheetRow } from './table';
import { canonicalJson, fingerprint } from '$lib/core/digest';

export const hexSchema = v.pipe(
  v.string(),
  v.check((hex) => hex.length % 2 === 0 && /^[0-9a-f]*$/.test(hex)),
);

export const signatureSchema = text(128);

/** A guest and the fingerprint of the bytes that it will give. */
export type Pledge = [device: DeviceId, fingerprint: string];

/** Who plays a deal, and how the match stands before it. */
export interface Lineup {
  deal: number;
  /** The first take the seats, in order. The rest wait their turn. */
  members: Member[];
  /** Bots that gave up their seats, and are still on the sheet. */
  former: Member[];
  sheet: SheetRow[];
  dealer: Seat;
  /** A seat that the last played hand has put out of this deal. */
  resting?: Seat;
}

/** All that is fixed before a hand's first move. */
export interface Opening extends Lineup {
  /** By rank. The first made this opening. */
  voters: DeviceId[];
  /** Commits to the secret and to what each seat brought. */
  hash: string;
  /** What each guest added to the shuffle. */
  bytes: [DeviceId, string][];
  /** Who pledged which bytes, and each giver's signature in the order of `bytes`. A match saved by version 1 has none. */
  proof?: { pledges: Pledge[]; signatures: string[] };
  /** Whether the deal was taken from a record and not shuffled. */
  preset: boolean;
  /** Null in the opening that a non-voter is sent. */
  sealed: {
    /** By rank, each encrypted to its voter. */
    shares: string[];
    /** The hand's `Start`, encrypted under the secret. */
    start: string;
  } | null;
}

export const openingSchema: v.GenericSchema<unknown, Opening> = v.object({
  deal: countSchema,
  members: membersSchema,
  former: list(memberSchema, MOST_MEMBERS),
  sheet: sheetSchema,
  dealer: seatSchema,
  resting: v.optional(seatSchema),
  voters: v.pipe(list(deviceSchema, MOST_MEMBERS), v.minLength(1)),
  hash: text(64),
  bytes: list(v.tuple([deviceSchema, text(64)]), MOST_MEMBERS),
  proof: v.optional(
    v.object({
      pledges: list(v.tuple([deviceSchema, text(64)]), MOST_MEMBERS),
      signatures: list(signatureSchema, MOST_MEMBERS),
    }),
  ),
  preset: v.boolean(),
  sealed: v.nullable(v.object({ shares: list(hexSchema, MOST_MEMBERS), start: v.string() })),
});

/** How the members have changed since the opening. */
export interface SeatChanges {
  /** Seats given to new keys, oldest first. */
  gifts: [memberId: string, device: DeviceId][];
  joining: Member[];
  /** How many latecomers have changed their minds. */
  withdrawals: number;
}

export const NO_CHANGES: SeatChanges = { gifts: [], joining: [], withdrawals: 0 };

/** Only grows, so it tells the newer of two rosters. One who withdrew made two changes. */
export function countChanges({ gifts, joining, withdrawals }: SeatChanges): number {
  return gifts.length + joining.length + 2 * withdrawals;
}

export const seatChangesSchema: v.GenericSchema<unknown, SeatChanges> = v.object({
  gifts: v.array(v.tuple([idSchema, deviceSchema])),
  joining: list(memberSchema, MOST_MEMBERS),
  withdrawals: v.optional(countSchema, 0),
});

/** Fixes, before any bytes are shown, all besides the commitment that decides who gets which card. */
export function termsOf({ members, dealer, resting }: Lineup, pledges: readonly Pledge[]): string {
  return fingerprint([
    members.map(({ id, device }) => [id, device]),
    dealer,
    pledges,
    ...(resting === undefined ? [] : [resting]),
  ]);
}

/** What a guest signs, so that its bytes fit no other match, deal, commitment or terms. */
export function statementOf(
  matchId: string,
  { deal, hash, terms }: { deal: number; hash: string; terms: string },
  bytes: string,
): string {
  return canonicalJson(['shuffle', matchId, deal, hash, terms, bytes]);
}
