import type { Move, Seat } from '$lib/games/game';
import { JOKER, NO_TRUMP, RED_JOKER, isJoker, mightyFor, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { FRIEND_FIRST, FRIEND_LAST, Kind, argumentOf, kindOf, numberOf, trumpOf } from '$lib/games/mighty/moves';
import { cardLabel, rankLabel, trumpSymbol } from '$lib/games/mighty/notation';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { SUIT_LOOKS } from '$lib/ui/kit/suits';

// A label or a text is for the eye, with a suit's symbol. A name is for the ear.

type NameOf = (seat: Seat) => string;
type Rules = Pick<View, 'options'>;

export function trumpName(trump: Trump): string {
  return trump === NO_TRUMP ? m.no_trump() : SUIT_LOOKS[trump].name();
}

export function cardName(card: Card): string {
  if (isJoker(card)) return card === RED_JOKER ? m.card_red_joker() : m.card_joker();
  return m.card_name({ rank: rankLabel(card), suit: trumpName(suitOf(card)) });
}

export function cardText(card: Card): string {
  return isJoker(card) ? cardName(card) : cardLabel(card);
}

/** As `cardName`, but where there are two jokers the black one is called so. */
export function cardNameIn({ options }: Rules, card: Card): string {
  return card === JOKER && options.jokers === 2 ? m.card_black_joker() : cardName(card);
}

export function cardTextIn(rules: Rules, card: Card): string {
  return isJoker(card) ? cardNameIn(rules, card) : cardLabel(card);
}

export function cardNamesIn(rules: Rules, cards: readonly Card[]): string {
  return cards.map((card) => cardNameIn(rules, card)).join(', ');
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

export function friendCallName(call: Move, nameOf: NameOf): string {
  if (kindOf(call) === Kind.friendCard) return cardName(argumentOf(call));
  if (kindOf(call) === Kind.friendSeat) return nameOf(argumentOf(call));
  return call === FRIEND_FIRST ? m.friend_first() : call === FRIEND_LAST ? m.friend_last() : m.friend_none();
}

/** A card that the declarer names. Players call the Mighty by that name, and not by its face. */
export function calledCardText(view: View, card: Card): string {
  const bid = view.contract ?? view.bid?.move;
  return bid !== undefined && card === mightyFor(trumpOf(bid)) ? m.mighty_card() : cardTextIn(view, card);
}

/** Points, or at two seats tricks. */
export function takings({ options }: Rules, count: number): string {
  return options.seats === 2 ? m.tricks({ count }) : m.points({ count });
}

export function handTitle(hand: number, length: number | null): string {
  return length === null ? m.hand_number({ hand }) : m.hand_of({ hand, length });
}
