import * as v from 'valibot';
import type { Game } from '$lib/games/game';
import type { Problem } from '$lib/core/problem';
import { epochSchema } from './epoch';
import { hexSchema, openingSchema, seatChangesSchema, signatureSchema } from '../opening';
import { copySchema, NO_DEAL, revealSchema, type Message, type Status } from '../protocol';
import { countSchema, deviceSchema, idSchema, list, MOST_MEMBERS, seatSchema, setupSchema, text } from '../setup';

export const statusSchema: v.GenericSchema<unknown, Status> = v.tuple([
  v.number(),
  v.union([countSchema, v.literal(NO_DEAL)]),
  v.nullable(epochSchema),
  v.picklist(['hosting', 'following', 'lost', 'ended']),
]);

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
    claim: v.optional(v.object({ seat: seatSchema, moves: countSchema })),
    roster: v.nullable(seatChangesSchema),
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
    v.object({
      type: v.literal('move'),
      deal,
      step: countSchema,
      seat: seatSchema,
      move: countSchema,
      claims: v.optional(v.boolean()),
    }),
    v.object({ type: v.literal('status'), status: statusSchema, fresh: v.boolean() }),
    v.object({ type: v.literal('notice'), notice }),
    v.object({ type: v.literal('call'), deal }),
    v.object({ type: v.literal('bring'), deal, entries: v.record(idSchema, v.unknown()), pledge: text(64) }),
    v.object({ type: v.literal('ask'), deal, hash: text(64), terms: text(64) }),
    v.object({ type: v.literal('bytes'), hash: text(64), bytes: text(64), signature: signatureSchema }),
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
