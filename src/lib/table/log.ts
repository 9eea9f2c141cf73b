import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Move, Seat } from '$lib/games/game';
import { NO_CHANGES, openingSchema, seatChangesSchema, type Opening, type SeatChanges } from './opening';
import type { Secret, Vault } from './sealing';
import { countSchema } from './setup';

/** The hidden part of an opening. */
export interface Start {
  /** What each seat brought. */
  entries: unknown[];
  /** The record's fields for the deal. */
  dealt: Record<string, unknown>;
  /** Moves made before the table opened. */
  moves: string[];
}

/** What a hand's entries add up to. Each entry replaces it whole. */
export interface Log {
  /** The number of entries. It only grows, even when a move is taken back. */
  length: number;
  moves: [Seat, Move][];
  /** The steps whose move was made in one act with the one before. Kept only where moves can be taken back. */
  joined: number[];
  /** The step at which the rest was claimed. */
  claimedAt?: number;
  roster: SeatChanges;
  /** Either of these two is the last entry. */
  next: Opening | null;
  stopped: boolean;
}

export const EMPTY_LOG: Log = { length: 0, moves: [], joined: [], roster: NO_CHANGES, next: null, stopped: false };

const KILOBYTE = 1024;
/** One digit for the seat and six for the move, in base 36, so that a log's size tells nothing of its moves. */
const MOVE_WIDTH = 7;

const startSchema = v.object({
  entries: v.array(v.unknown()),
  dealt: v.record(v.string(), v.unknown()),
  moves: v.array(v.string()),
});

const logSchema = v.object({
  length: countSchema,
  moves: v.pipe(v.string(), v.transform(readMoves)),
  joined: v.optional(v.array(countSchema), []),
  claimedAt: v.optional(countSchema),
  roster: seatChangesSchema,
  next: v.nullable(openingSchema),
  stopped: v.boolean(),
});

function writeMoves(moves: Log['moves']): string {
  return moves.map(([seat, move]) => seat.toString(36) + move.toString(36).padStart(MOVE_WIDTH - 1, '0')).join('');
}

function readMoves(digits: string): Log['moves'] {
  const moves: Log['moves'] = [];
  for (let at = 0; at < digits.length; at += MOVE_WIDTH) {
    moves.push([parseInt(digits[at], 36), parseInt(digits.slice(at + 1, at + MOVE_WIDTH), 36)]);
  }
  return moves;
}

export function sealLog(vault: Vault, secret: Secret, log: Log): string {
  return vault.seal(secret, JSON.stringify({ ...log, moves: writeMoves(log.moves) }));
}

export function unsealLog(vault: Vault, secret: Secret, sealed: string): Log | null {
  return readJson(logSchema, vault.unseal(secret, sealed));
}

/** Padded to kilobytes, since the length of a deck list would tell something of its cards. */
export function sealStart(vault: Vault, secret: Secret, start: Start): string {
  const json = JSON.stringify(start);
  return vault.seal(secret, json + ' '.repeat(KILOBYTE - (utf8ToBytes(json).length % KILOBYTE)));
}

export function unsealStart(vault: Vault, secret: Secret, sealed: string): Start | null {
  return readJson(startSchema, vault.unseal(secret, sealed));
}

function readJson<Value>(schema: v.GenericSchema<unknown, Value>, json: string | null): Value | null {
  try {
    return v.parse(schema, JSON.parse(json ?? ''));
  } catch {
    return null;
  }
}
