import type { Move, Seat } from '$lib/games/game';
import { JOKER, NO_TRUMP, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { FRIEND_FIRST, Kind, argumentOf, kindOf, numberOf, trumpOf } from '$lib/games/mighty/moves';
import { cardLabel, rankLabel, trumpSymbol } from '$lib/games/mighty/notation';
import { m } from '$lib/paraglide/messages';
import { SUIT_LOOKS } from '$lib/ui/kit/suits';

// A label is for the eye, with a suit's symbol. A name is for the ear.

export function trumpName(trump: Trump): string {
  return trump === NO_TRUMP ? m.no_trump() : SUIT_LOOKS[trump].name();
}

export function cardName(card: Card): string {
  return card === JOKER ? m.card_joker() : m.card_name({ rank: rankLabel(card), suit: trumpName(suitOf(card)) });
}

export function cardText(card: Card): string {
  return card === JOKER ? m.card_joker() : cardLabel(card);
}

/** Of a bid, a run or a contract. */
export function bidLabel(move: Move): string {
  return trumpOf(move) === NO_TRUMP
    ? `${m.no_trump_short()} ${numberOf(move)}`
    : trumpSymbol(trumpOf(move)) + numberOf(move);
}

export function bidName(move: Move): string {
  return `${trumpName(trumpOf(move))} ${numberOf(move)}`;
}

export function friendCallName(call: Move, nameOf: (seat: Seat) => string): string {
  if (kindOf(call) === Kind.friendCard) return cardName(argumentOf(call));
  if (kindOf(call) === Kind.friendSeat) return nameOf(argumentOf(call));
  return call === FRIEND_FIRST ? m.friend_first() : m.friend_none();
}

export function handTitle(hand: number, length: number | null): string {
  return length === null ? m.hand_number({ hand }) : m.hand_of({ hand, length });
}
