import type { Move, Seat } from '../game';

/** A seat, a zone and a slot in one number. Slots in a deck count through its cards sorted, never in their order. */
export type Place = number;

export const HAND = 0;
export const MONSTERS = 1;
export const SPELLS = 2;
export const GRAVE = 3;
export const DECK = 4;
export const BANISHED = 5;
export const EXTRA = 6;
export const MOST_SLOTS = 1024;

/** Stands where a place or a card is needed and there is none. */
export const NONE = -1;

export const placeAt = (seat: Seat, zone: number, slot: number): Place => (slot << 4) | (zone << 1) | seat;
export const seatAt = (place: Place): Seat => place & 1;
export const zoneAt = (place: Place): number => (place >> 1) & 7;
export const slotAt = (place: Place): number => place >> 4;

export const END = 0;
export const PASS = 1;
export const SURRENDER = 2;
export const SUMMON = 3;
export const SET = 4;
export const TURN = 5;
export const ATTACK = 6;
export const PLAY = 7;
export const CHOOSE = 8;
export const DISCARD = 9;

/**
 * A move is a verb, the place of its card, and a set of monster slots: the tributes, or the one monster attacked.
 * END and PASS are whole moves, and a surrender names its seat as the place.
 */
export const makeMove = (verb: number, place: Place, slots = 0): Move => (slots << 18) | (place << 4) | verb;
export const verbOf = (move: Move): number => move & 15;
export const placeOf = (move: Move): Place => (move >> 4) & 0x3fff;
export const slotSetOf = (move: Move): number => move >> 18;
export const surrender = (seat: Seat): Move => makeMove(SURRENDER, seat);

export function slotsOf(move: Move): number[] {
  const slots: number[] = [];
  for (let rest = slotSetOf(move), slot = 0; rest > 0; rest >>= 1, slot++) if (rest & 1) slots.push(slot);
  return slots;
}

/** The slot that an attack aims at, or NONE for the opponent. */
export const aimOf = (move: Move): number => 31 - Math.clz32(slotSetOf(move));
