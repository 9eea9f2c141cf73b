import * as v from 'valibot';
import type { Seat, Viewer } from '../game';
import { wholeNumber } from '$lib/core/problem';
import { canSee, pieceAt } from './board';
import { MOST_EFFECTS } from './card';
import { MONSTERS, SPELLS, seatAt, zoneAt, type Place } from './moves';
import { cardOf, type DuelState, type Piece, type Trigger } from './state';

const EVENT_TYPES = [
  ...['turn', 'draw', 'discard', 'search', 'mill', 'surrender', 'deckOut', 'pass'],
  ...['summon', 'defend', 'tribute', 'special', 'arrive', 'material', 'fusion'],
  ...['toAttack', 'toDefence', 'toFaceDown', 'flip'],
  ...['attack', 'strike', 'calledOff', 'damage', 'heal', 'pay', 'guard', 'boost'],
  ...['set', 'activate', 'target', 'resolve', 'countered', 'fizzle', 'expire'],
  ...['destroy', 'endures', 'banish', 'toHand', 'toExtra', 'borrow', 'giveBack'],
] as const;

export const cardIdSchema = v.pipe(v.string(), v.maxLength(48));
export const placeSchema = wholeNumber(0, 0x3fff);

export const eventSchema = v.object({
  type: v.picklist(EVENT_TYPES),
  /** Who acts, or whose card or life it is. */
  seat: wholeNumber(0, 1),
  /** Absent where the viewer may not know the card. */
  card: v.optional(cardIdSchema),
  /** Only ever a place on the field: a slot in a hand or a deck could be followed. */
  at: v.optional(placeSchema),
  /** The monster attacked, and its place. */
  other: v.optional(cardIdSchema),
  to: v.optional(placeSchema),
  /** Life, ATK, or the number of the turn or link. */
  amount: v.optional(v.pipe(v.number(), v.integer())),
  /** Which of the card's effects a link is. */
  effect: v.optional(wholeNumber(0, MOST_EFFECTS - 1)),
});

export type DuelEvent = v.InferOutput<typeof eventSchema>;
type EventType = DuelEvent['type'];

/** Writes down what one viewer sees happen. The rules run with null in its stead when nobody is watching. */
export class Witness {
  readonly events: DuelEvent[] = [];

  constructor(
    private readonly state: DuelState,
    private readonly viewer: Viewer,
  ) {}

  note(type: EventType, seat: Seat, amount?: number): void {
    this.add({ type, seat, amount });
  }

  /** Something happens to the card at a place, which is named only if the viewer can see it there. */
  glimpse(type: EventType, place: Place, amount?: number): void {
    this.add({ type, seat: seatAt(place), card: this.seen(place), at: onField(place), amount });
  }

  /** Something shows a card to everyone. */
  reveal(type: EventType, seat: Seat, piece: Piece, place: Place): void {
    this.add({ type, seat, card: cardOf(this.state, piece).id, at: onField(place) });
  }

  /** Something happens to the chain's last link, whose card lies at `place`. */
  link(type: EventType, { seat, piece, effect }: Trigger, place: Place): void {
    const { id } = cardOf(this.state, piece);
    this.add({ type, seat, card: id, at: onField(place), amount: this.state.chain.length, effect });
  }

  clash(type: EventType, from: Place, to: Place): void {
    const aim = onField(to);
    const other = aim === undefined ? undefined : this.seen(to);
    this.add({ type, seat: seatAt(from), card: this.seen(from), at: from, other, to: aim });
  }

  private seen(place: Place): string | undefined {
    return canSee(this.state, this.viewer, place) ? cardOf(this.state, pieceAt(this.state, place)).id : undefined;
  }

  private add(event: DuelEvent): void {
    this.events.push(Object.fromEntries(Object.entries(event).filter(([, value]) => value !== undefined)) as DuelEvent);
  }
}

function onField(place: Place): Place | undefined {
  return zoneAt(place) === MONSTERS || zoneAt(place) === SPELLS ? place : undefined;
}
