import * as v from 'valibot';
import type { BaseView, Game, Move, Seat } from '$lib/games/game';
import type { Problem } from '$lib/games/problem';
import type { DeviceId } from '$lib/net/mesh';
import { epochSchema, type Epoch } from './epoch';
import { openingSchema, rosterSchema, hexSchema, type Opening, type Roster } from './opening';
import { countSchema, deviceSchema, idSchema, list, MOST_MEMBERS, scoreSchema, seatSchema } from './setup';
import { setupSchema, text } from './setup';
import type { Sequel } from './table';

const ROLES = ['hosting', 'following', 'lost', 'ended'] as const;
export type Role = (typeof ROLES)[number];

/** The deal of a device that has no opening yet. */
export const NO_DEAL = -1;

/** What a heartbeat says. A tuple, since it goes to everyone each second. Only a voter has a promise. */
export type Status = [sentAt: number, deal: number, promise: Epoch | null, role: Role];

export const statusSchema: v.GenericSchema<unknown, Status> = v.tuple([
  v.number(),
  v.union([countSchema, v.literal(NO_DEAL)]),
  v.nullable(epochSchema),
  v.picklist(ROLES),
]);

/** A hand's whole log, encrypted under its secret. */
export interface Copy {
  epoch: Epoch;
  length: number;
  sealed: string;
}

export const copySchema: v.GenericSchema<unknown, Copy> = v.object({
  epoch: epochSchema,
  length: countSchema,
  sealed: hexSchema,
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
  roster: Roster | null;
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
  | { type: 'bring'; deal: number; entries: Record<string, unknown> }
  | { type: 'ask'; deal: number; hash: string }
  | { type: 'bytes'; hash: string; bytes: string }
  | { type: 'opening'; opening: Opening }
  | { type: 'copy'; deal: number; copy: Copy }
  | { type: 'ack'; deal: number; epoch: Epoch; length: number }
  | { type: 'claim'; deal: number; epoch: Epoch }
  | { type: 'grant'; deal: number; epoch: Epoch; copy: Copy | null; share: string }
  | { type: 'update'; update: Update }
  | { type: 'reveal'; reveal: Reveal }
  | { type: 'notice'; notice: Notice }
  | { type: 'move'; deal: number; step: number; seat: Seat; move: Move }
  /** With no step, it is the sender's entry that is refused. */
  | { type: 'refusal'; deal: number; step: number | null; problem: Problem }
  | { type: 'next' | 'undo' | 'stop' | 'void'; deal: number }
  | { type: 'standIn'; member: string }
  | { type: 'farewell'; farewell: Farewell };

export type MessageOf<Type extends Message['type']> = Message & { type: Type };

const problemSchema: v.GenericSchema<unknown, Problem> = v.object({
  key: v.custom<Problem['key']>((key) => typeof key === 'string' && /^problem_\w{1,80}$/.test(key)),
  values: v.optional(v.record(text(40), v.union([text(200), v.number()]))),
});

export function messageSchema(game: Game): v.GenericSchema<unknown, Message> {
  const deal = countSchema;
  const epoch = epochSchema;
  const ids = list(idSchema, MOST_MEMBERS);
  const update = v.object({
    deal,
    epoch,
    length: countSchema,
    step: countSchema,
    view: game.viewSchema,
    events: v.array(game.eventSchema),
    after: v.nullable(countSchema),
    own: v.nullable(v.tuple([countSchema, countSchema])),
    timeLeft: v.nullable(countSchema),
    canUndo: v.boolean(),
    roster: v.nullable(rosterSchema),
  });
  const notice = v.object({ deal, epoch, number: countSchema, silent: ids, gone: ids, standIns: ids });
  const farewell = v.variant('reason', [
    v.object({ reason: v.picklist(['stopped', 'discarded']) }),
    v.object({ reason: v.literal('voided'), sequel: v.object({ setup: setupSchema, host: deviceSchema }) }),
  ]);
  return v.variant('type', [
    v.object({ type: v.literal('copy'), deal, copy: copySchema }),
    v.object({ type: v.literal('ack'), deal, epoch, length: countSchema }),
    v.object({ type: v.literal('update'), update }),
    v.object({ type: v.literal('move'), deal, step: countSchema, seat: seatSchema, move: countSchema }),
    v.object({ type: v.literal('status'), status: statusSchema, fresh: v.boolean() }),
    v.object({ type: v.literal('notice'), notice }),
    v.object({ type: v.literal('call'), deal }),
    v.object({ type: v.literal('bring'), deal, entries: v.record(idSchema, v.unknown()) }),
    v.object({ type: v.literal('ask'), deal, hash: text(64) }),
    v.object({ type: v.literal('bytes'), hash: text(64), bytes: text(64) }),
    v.object({ type: v.literal('opening'), opening: openingSchema }),
    v.object({ type: v.literal('claim'), deal, epoch }),
    v.object({ type: v.literal('grant'), deal, epoch, copy: v.nullable(copySchema), share: hexSchema }),
    v.object({ type: v.literal('reveal'), reveal: revealSchema }),
    v.object({ type: v.literal('refusal'), deal, step: v.nullable(countSchema), problem: problemSchema }),
    v.object({ type: v.picklist(['next', 'undo', 'stop', 'void']), deal: v.number() }),
    v.object({ type: v.literal('standIn'), member: idSchema }),
    v.object({ type: v.literal('farewell'), farewell }),
  ]);
}

export type Send = (to: DeviceId, message: Message) => void;
