import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import type { MatchSetup, Member, SheetRow } from './table';

export const MOST_MEMBERS = 12;

export function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

export function list<Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

export const countSchema = wholeNumber(0, 2 ** 31 - 1);
export const seatSchema = wholeNumber(0, MOST_MEMBERS - 1);
export const deviceSchema = text(256);
export const scoreSchema = v.pipe(v.number(), v.finite());

/** Ids are keys of the score sheet's rows, so none may name what every object already has. */
export const idSchema = v.pipe(
  text(128),
  v.check((id) => id !== '' && id !== 'prototype' && !(id in {})),
);

export const memberSchema: v.GenericSchema<unknown, Member> = v.pipe(
  v.object({
    id: idSchema,
    name: text(64),
    avatar: text(64),
    bot: v.nullable(text(32)),
    device: v.nullable(deviceSchema),
  }),
  v.check((member) => (member.bot === null) !== (member.device === null)),
);

export const membersSchema = v.pipe(
  list(memberSchema, MOST_MEMBERS),
  v.check((members) => new Set(members.map(({ id }) => id)).size === members.length),
);

export const sheetSchema: v.GenericSchema<unknown, SheetRow[]> = v.array(v.record(idSchema, scoreSchema));

export const setupSchema: v.GenericSchema<unknown, MatchSetup> = v.object({
  id: idSchema,
  game: text(32),
  options: v.unknown(),
  length: v.nullable(wholeNumber(1, 1000)),
  turnSeconds: v.nullable(v.pipe(v.number(), v.minValue(1), v.maxValue(3600))),
  members: membersSchema,
  firstDealer: seatSchema,
  resting: v.optional(seatSchema),
  hints: v.optional(v.boolean()),
  lots: v.optional(list(text(64), MOST_MEMBERS)),
  sheet: v.optional(sheetSchema),
  former: v.optional(list(memberSchema, MOST_MEMBERS)),
});

export function devicesOf(members: readonly Member[]): DeviceId[] {
  return [...new Set(members.flatMap(({ device }) => device ?? []))];
}
