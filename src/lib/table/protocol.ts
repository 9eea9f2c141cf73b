import * as v from 'valibot';
import type { BaseView, Move, Seat } from '$lib/games/game';
import type { Problem } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import { epochSchema, type Epoch } from './consensus/epoch';
import { hexSchema, type Opening, type SeatChanges } from './opening';
import { countSchema, list, MOST_MEMBERS, scoreSchema, seatSchema, text } from './setup';
import type { Claim, Sequel } from './table';

export type Role = 'hosting' | 'following' | 'lost' | 'ended';

/** The deal of a device that has no opening yet. */
export const NO_DEAL = -1;

/** What a heartbeat says. A tuple, since it goes to everyone each second. Only a voter has a promise. */
export type Status = [sentAt: number, deal: number, promise: Epoch | null, role: Role];

/** A hand's whole log, encrypted under its secret. */
export interface Copy {
  epoch: Epoch;
  length: number;
  sealed: string;
}

export const copySchema: v.GenericSchema<unknown, Copy> = v.object({
  epoch: epochSchema,
  length: countSchema,
  sealed: v.string(),
});

/** One device's view of the committed log. */
export interface Update {
  deal: number;
  epoch: Epoch;
  length: number;
  /** How many of the log's entries are moves. A move names the step that it answers. */
  step: number;
  view: BaseView;
  /** They lead here from the view at the step `after`. */
  events: unknown[];
  after: number | null;
  /** The last move made for the viewer, and the step that it answered. */
  own: [step: number, move: Move] | null;
  /** Milliseconds left on the turn timer. */
  timeLeft: number | null;
  canUndo: boolean;
  claim?: Claim;
  roster: SeatChanges | null;
}

/** A finished hand with all that was hidden, for each device to replay. */
export interface Reveal {
  deal: number;
  secret: string;
  entries: unknown[];
  /** The record's fields for the deal. */
  dealt: Record<string, unknown>;
  moves: string[];
  /** How many of them were made before the table opened. */
  given: number;
  scores: number[];
  played: boolean;
  nextDealer: Seat;
  resting?: Seat;
}

export const revealSchema: v.GenericSchema<unknown, Reveal> = v.object({
  deal: countSchema,
  secret: hexSchema,
  entries: list(v.unknown(), MOST_MEMBERS),
  dealt: v.record(v.string(), v.unknown()),
  moves: v.array(text(100)),
  given: countSchema,
  scores: list(scoreSchema, MOST_MEMBERS),
  played: v.boolean(),
  nextDealer: seatSchema,
  resting: v.optional(seatSchema),
});

/** Whom the host is waiting for, by member id. */
export interface Notice {
  deal: number;
  epoch: Epoch;
  number: number;
  silent: string[];
  gone: string[];
  standIns: string[];
}

export type Farewell = { reason: 'stopped' | 'discarded' } | { reason: 'voided'; sequel: Sequel };

export type Message =
  /** `fresh`: the sender has just opened the table, and missed all that came before. */
  | { type: 'status'; status: Status; fresh: boolean }
  | { type: 'call'; deal: number }
  | { type: 'bring'; deal: number; entries: Record<string, unknown>; pledge: string }
  | { type: 'ask'; deal: number; hash: string; terms: string }
  | { type: 'bytes'; hash: string; bytes: string; signature: string }
  | { type: 'opening'; opening: Opening }
  | { type: 'copy'; deal: number; copy: Copy }
  | { type: 'ack'; deal: number; epoch: Epoch; length: number }
  | { type: 'claim'; deal: number; epoch: Epoch }
  | { type: 'grant'; deal: number; epoch: Epoch; copy: Copy | null; share: string }
  | { type: 'update'; update: Update }
  | { type: 'reveal'; reveal: Reveal }
  | { type: 'notice'; notice: Notice }
  /** `joined`: made in one act with the move before. `claims`: and with all that remain. */
  | { type: 'move'; deal: number; step: number; seat: Seat; move: Move; joined?: boolean; claims?: boolean }
  /** With no step, it is the sender's entry that is refused. */
  | { type: 'refusal'; deal: number; step: number | null; problem: Problem }
  | { type: 'next' | 'undo' | 'stop' | 'void'; deal: number }
  | { type: 'standIn'; member: string }
  | { type: 'farewell'; farewell: Farewell };

export type MessageOf<Type extends Message['type']> = Message & { type: Type };

export type Send = (to: DeviceId, message: Message) => void;
