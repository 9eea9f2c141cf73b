import * as v from 'valibot';
import type { Viewer } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import type { Aid } from '$lib/records/played-hand';
import { epochSchema, FIRST_EPOCH, type Epoch } from '../consensus/epoch';
import type { Start } from '../log';
import { NO_CHANGES, openingSchema, seatChangesSchema, type Opening, type SeatChanges } from '../opening';
import { copySchema, NO_DEAL, revealSchema, type Copy, type Reveal } from '../protocol';
import { countSchema, deviceSchema, seatSchema, setupSchema } from '../setup';
import type { MatchSetup } from '../table';

export const MATCH_DATA_VERSION = 4;

/** Bytes that this device gave for a shuffle. */
export interface Offer {
  deal: number;
  hash: string;
  asker: DeviceId;
  bytes: string;
  /** What it signed them for. Version 1 signed nothing. */
  terms?: string;
  /** Whether the deal that it gave bytes for before these was never revealed, and so may have been passed over. */
  isRetry?: boolean;
  revealed?: boolean;
}

/** What this device has been shown of one deal. */
export interface Seen {
  deal: number;
  /** The newest epoch whose host has shown it anything. */
  epoch: Epoch;
  /** A digest of each view that another device sent, to hold against the reveal. */
  trail: [step: number, viewer: Viewer, digest: string][];
  roster: SeatChanges;
  aids: Aid[];
  reveal: Reveal | null;
  archived: boolean;
}

/** All that a device stores of a match: a SavedMatch's `data`. Fields are replaced, never changed in place. */
export interface MatchData {
  version: typeof MATCH_DATA_VERSION;
  device: DeviceId;
  setup: MatchSetup;
  /** The host when this device came to the table. */
  firstHost: DeviceId;
  /** Whether this device makes the first opening. */
  founder: boolean;
  /** What this device's people and bots bring, by member id. */
  entries: Record<string, unknown>;
  /** The first hand's deal and moves, if they come from a record. */
  preset: Pick<Start, 'dealt' | 'moves'> | null;
  offers: Offer[];
  opening: Opening | null;
  promise: Epoch;
  copy: Copy | null;
  seen: Seen;
}

export function nothingSeen(deal: number): Seen {
  return { deal, epoch: FIRST_EPOCH, trail: [], roster: NO_CHANGES, aids: [], reveal: null, archived: false };
}

export function newMatchData(
  known: Pick<MatchData, 'device' | 'setup' | 'firstHost' | 'founder' | 'entries' | 'preset'>,
): MatchData {
  const seen = nothingSeen(NO_DEAL);
  return { version: MATCH_DATA_VERSION, ...known, offers: [], opening: null, promise: FIRST_EPOCH, copy: null, seen };
}

const fieldsSchema = v.record(v.string(), v.unknown());

const anyVersionSchema = v.object({
  // The earlier ones only lack fields that are optional.
  version: v.picklist([1, 2, 3, MATCH_DATA_VERSION]),
  device: deviceSchema,
  setup: setupSchema,
  firstHost: deviceSchema,
  founder: v.boolean(),
  entries: fieldsSchema,
  preset: v.nullable(v.object({ dealt: fieldsSchema, moves: v.array(v.string()) })),
  offers: v.array(
    v.object({
      deal: countSchema,
      hash: v.string(),
      asker: deviceSchema,
      bytes: v.string(),
      terms: v.optional(v.string()),
      isRetry: v.optional(v.boolean()),
      revealed: v.optional(v.boolean()),
    }),
  ),
  opening: v.nullable(openingSchema),
  promise: epochSchema,
  copy: v.nullable(copySchema),
  seen: v.object({
    deal: v.number(),
    epoch: epochSchema,
    trail: v.array(v.tuple([countSchema, v.nullable(seatSchema), v.string()])),
    roster: seatChangesSchema,
    aids: v.array(v.picklist(['undo', 'hint', 'autoplay'])),
    reveal: v.nullable(revealSchema),
    archived: v.boolean(),
  }),
});

export const matchDataSchema: v.GenericSchema<unknown, MatchData> = v.pipe(
  anyVersionSchema,
  v.transform((data): MatchData => ({
    ...data,
    version: MATCH_DATA_VERSION,
    // An earlier version's views had other fields, so their digests would fail an honest deal.
    seen: data.version === MATCH_DATA_VERSION ? data.seen : { ...data.seen, trail: [] },
  })),
);

/** The bytes that this device gave for an opening, if it was asked and remembers. */
export function offerFor(matchData: MatchData, opening: Pick<Opening, 'deal' | 'hash'>): Offer | undefined {
  return matchData.offers.filter(({ deal, hash }) => deal === opening.deal && hash === opening.hash).at(-1);
}
