import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { ALL_POINTS, DECK, HAND_SIZE, KITTY_SIZE, SEATS } from './cards';
import type { Event } from './events';
import { everyMove } from './moves';
import { optionsSchema } from './options';
import { PHASES } from './state';
import type { View } from './view';

const seat = wholeNumber(0, SEATS - 1);
const card = v.picklist(DECK);
const MOVES = everyMove();
const move = v.custom<number>((input) => typeof input === 'number' && MOVES.has(input));
const call = v.object({ seat, move });
const points = wholeNumber(0, ALL_POINTS);

function listOf<Item>(item: v.GenericSchema<unknown, Item>, most: number, least = 0): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

export const viewSchema: v.GenericSchema<unknown, View> = v.object({
  seat: v.nullable(seat),
  toMove: v.nullable(seat),
  legal: listOf(move, 64),
  publicMoves: wholeNumber(0, 100),
  options: optionsSchema,
  dealer: seat,
  phase: v.picklist(PHASES),
  hand: v.pipe(
    listOf(card, HAND_SIZE + KITTY_SIZE),
    v.check((cards) => new Set(cards).size === cards.length),
  ),
  kept: v.boolean(),
  calls: listOf(call, 32),
  bid: v.nullable(call),
  declarer: v.nullable(seat),
  kitty: listOf(card, KITTY_SIZE),
  discards: listOf(card, KITTY_SIZE),
  discardCount: wholeNumber(0, KITTY_SIZE),
  contract: v.nullable(move),
  friendCall: v.nullable(move),
  friend: v.union([seat, v.picklist(['solo', 'unknown'])]),
  friendRevealed: v.boolean(),
  tricks: listOf(v.object({ leader: seat, plays: listOf(move, SEATS, 1), winner: seat }), HAND_SIZE),
  points: listOf(points, SEATS, SEATS),
});

export const eventSchema: v.GenericSchema<unknown, Event> = v.variant('type', [
  v.object({ type: v.picklist(['move', 'auctionWon']), seat, move }),
  v.object({ type: v.literal('discard'), seat }),
  v.object({ type: v.literal('friendRevealed'), friend: v.nullable(seat) }),
  v.object({ type: v.literal('trickWon'), seat, points }),
  v.object({ type: v.literal('thrownIn') }),
]);
