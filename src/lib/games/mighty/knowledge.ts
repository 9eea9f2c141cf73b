import type { Seat } from '../game';
import {
  DECK,
  HAND_SIZE,
  JOKER,
  KITTY_SIZE,
  NO_TRUMP,
  SEATS,
  isPointCard,
  killerFor,
  mightyFor,
  suitOf,
  type Card,
} from './cards';
import { REDEAL, cardPlayed, suitLed, trumpOf } from './moves';
import { callsJoker, isJokerDue, isTrumpLeadBarred } from './tricks';
import { seatOfPlay, type View } from './view';

/** The sixth place where a card can lie: the kitty, or the discards. */
export const FACE_DOWN = SEATS;
export const PLACES = SEATS + 1;

/** What the rules and the play so far prove about the cards that a viewer has not seen. */
export interface Knowledge {
  /** For each unseen card, a bit for each place where it may be. */
  places: Map<Card, number>;
  /** How many unseen cards each place holds. */
  sizes: number[];
}

export function cardsPlayedBy(view: View, seat: Seat): Card[] {
  return view.tricks.flatMap((trick) =>
    trick.plays.filter((_, place) => seatOfPlay(trick, place) === seat).map(cardPlayed),
  );
}

function unseenSizes(view: View): number[] {
  const sizes = Array.from({ length: SEATS }, (_, seat) => {
    const extra = seat === view.declarer ? KITTY_SIZE - view.discardCount : 0;
    return seat === view.seat ? 0 : HAND_SIZE + extra - cardsPlayedBy(view, seat).length;
  });
  return [...sizes, view.declarer === null ? KITTY_SIZE : view.discardCount - view.discards.length];
}

export function knowledgeOf(view: View): Knowledge {
  const { options } = view;
  const seen = new Set([
    ...view.hand,
    ...view.discards,
    ...view.tricks.flatMap((trick) => trick.plays.map(cardPlayed)),
  ]);
  const sizes = unseenSizes(view);
  const anywhere = sizes.reduce((mask, size, place) => (size > 0 ? mask | (1 << place) : mask), 0);
  const places = new Map(DECK.filter((card) => !seen.has(card)).map((card) => [card, anywhere]));
  const lacks = (seat: Seat, test: (card: Card) => boolean): void => {
    for (const [card, mask] of places) if (test(card)) places.set(card, mask & ~(1 << seat));
  };

  const [firstCall] = view.calls;
  if (firstCall?.move === REDEAL && options.throwIn === 'noPoints') lacks(firstCall.seat, isPointCard);

  const trump = view.contract === null ? NO_TRUMP : trumpOf(view.contract);
  const rules = { options, trump, killer: killerFor(trump) };
  view.tricks.forEach((trick, index) => {
    const [lead] = trick.plays;
    const called = callsJoker(rules, index, lead);
    if (isTrumpLeadBarred(rules, index) && suitLed(lead) === trump) {
      lacks(trick.leader, (card) => card !== JOKER && suitOf(card) !== trump);
    }
    trick.plays.forEach((move, place) => {
      const seat = seatOfPlay(trick, place);
      const played = cardPlayed(move);
      const isMighty = played === mightyFor(trump);
      const wouldPlayJoker =
        isJokerDue(rules, index) || (called && place > 0 && !(isMighty && options.mightyAnswersCall));
      if (wouldPlayJoker) lacks(seat, (card) => card === JOKER);
      if (played !== JOKER && !isMighty && suitOf(played) !== suitLed(lead))
        lacks(seat, (card) => suitOf(card) === suitLed(lead));
    });
  });
  return { places, sizes };
}
