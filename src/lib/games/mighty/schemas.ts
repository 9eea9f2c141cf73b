import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { EVERY_CARD } from './cards';
import { impossibilitiesOf } from './conflicts';
import type { Event } from './events';
import { layoutOf } from './layout';
import { everyMove } from './moves';
import { HIGHEST_BID, MOST_SEATS, eachOptionSchema } from './options';
import { PHASES } from './state';
import type { View } from './view';

/** Each number can be bid in a suit and then in no-trump, and everyone else may pass before each bid. */
const MOST_CALLS = 2 * HIGHEST_BID * MOST_SEATS;

const seat = wholeNumber(0, MOST_SEATS - 1);
const card = v.picklist(EVERY_CARD);
const MOVES = everyMove();
const move = v.custom<number>((input) => typeof input === 'number' && MOVES.has(input));
const call = v.object({ seat, move });
const points = wholeNumber(0, 20);

function listOf<Item>(item: v.GenericSchema<unknown, Item>, most: number, least = 0): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

const pile = v.pipe(
  listOf(card, EVERY_CARD.length),
  v.check((cards) => new Set(cards).size === cards.length),
);

/** Whether the seats and the sizes are those of the table that the view's own options describe. */
function fitsItsTable(view: View): boolean {
  if (impossibilitiesOf(view.options).length > 0) return false;
  const layout = layoutOf(view.options);
  const seats = [view.seat, view.toMove, view.dealer, view.declarer, view.friend, view.bid?.seat, ...view.out];
  seats.push(...view.calls.map((each) => each.seat), ...view.kills.map((each) => each.dead));
  seats.push(...view.tricks.flatMap(({ leader, winner }) => [leader, winner]));
  return (
    seats.every((each) => typeof each !== 'number' || each < layout.seats) &&
    view.out.length <= layout.seats - layout.players &&
    view.hand.length <= layout.tricks + layout.kitty &&
    Math.max(view.kitty.length, view.discards.length, view.discardCount) <= layout.kitty &&
    view.tricks.length <= layout.tricks &&
    view.tricks.every(({ plays }) => plays.length <= layout.players) &&
    (view.points?.length ?? layout.seats) === layout.seats
  );
}

export const viewSchema: v.GenericSchema<unknown, View> = v.pipe(
  v.object({
    seat: v.nullable(seat),
    toMove: v.nullable(seat),
    legal: listOf(move, MOVES.size),
    publicMoves: wholeNumber(0, MOST_CALLS + 3 * EVERY_CARD.length),
    options: eachOptionSchema,
    dealer: seat,
    phase: v.picklist(PHASES),
    out: listOf(seat, MOST_SEATS),
    hand: pile,
    received: pile,
    released: pile,
    offered: v.nullable(card),
    takes: listOf(move, EVERY_CARD.length / 2),
    kept: v.boolean(),
    calls: listOf(call, MOST_CALLS),
    bid: v.nullable(call),
    declarer: v.nullable(seat),
    kills: listOf(v.object({ card, dead: v.nullable(seat) }), EVERY_CARD.length),
    kitty: pile,
    discards: pile,
    discardCount: wholeNumber(0, EVERY_CARD.length),
    contract: v.nullable(move),
    friendCall: v.nullable(move),
    friend: v.union([seat, v.picklist(['solo', 'unknown'])]),
    friendRevealed: v.boolean(),
    tricks: listOf(v.object({ leader: seat, plays: listOf(move, MOST_SEATS, 1), winner: seat }), EVERY_CARD.length),
    points: v.nullable(listOf(points, MOST_SEATS)),
  }),
  v.check((view) => fitsItsTable(view)),
);

export const eventSchema: v.GenericSchema<unknown, Event> = v.variant('type', [
  v.object({ type: v.picklist(['move', 'auctionWon']), seat, move }),
  v.object({ type: v.picklist(['discard', 'killed']), seat }),
  v.object({ type: v.literal('friendRevealed'), friend: v.nullable(seat) }),
  v.object({ type: v.literal('trickWon'), seat, points: v.nullable(points) }),
  v.object({ type: v.literal('thrownIn') }),
]);
