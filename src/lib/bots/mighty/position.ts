import { NOBODY, type Move, type Seat } from '$lib/games/game';
import { NO_CARD, NO_TRUMP, SEATS, type Card } from '$lib/games/mighty/cards';
import { knowledgeOf, type Knowledge } from '$lib/games/mighty/knowledge';
import { Kind, NO_MOVE, argumentOf, cardPlayed, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { ledTrick, strengthOf, trickRules, type TrickRules } from '$lib/games/mighty/phases/tricks';
import type { View } from '$lib/games/mighty/view';

export type Role = 'declarer' | 'friend' | 'defender';

/** What a seat that is to play a card knows for certain. */
export interface Position extends TrickRules {
  view: View;
  me: Seat;
  declarer: Seat;
  role: Role;
  /** The card that names the friend, or NO_CARD. */
  called: Card;
  /** From 0. */
  trick: number;
  /** The cards on the table, and who is winning with them. */
  plays: Move[];
  winner: Seat;
  /** The seats that play after this one, in order. */
  later: Seat[];
  knowledge: Knowledge;
}

export function positionOf(view: View): Position {
  const me = view.seat ?? NOBODY;
  const declarer = view.declarer ?? NOBODY;
  const trump = view.contract === null ? NO_TRUMP : trumpOf(view.contract);
  const call = view.friendCall ?? NO_MOVE;
  const open = view.tricks.find((trick) => trick.plays.length < SEATS);
  const plays = open?.plays ?? [];
  return {
    view,
    ...trickRules(view.options, trump),
    me,
    declarer,
    role: me === declarer ? 'declarer' : me === view.friend ? 'friend' : 'defender',
    called: kindOf(call) === Kind.friendCard ? argumentOf(call) : NO_CARD,
    trick: view.tricks.length - (open ? 1 : 0),
    plays,
    winner: open?.winner ?? NOBODY,
    later: Array.from({ length: SEATS - 1 - plays.length }, (_, step) => (me + 1 + step) % SEATS),
    knowledge: knowledgeOf(view),
  };
}

/** Gives each card's strength in the trick that this move leads. */
export function rankingFor(position: Position, lead: Move, trick = position.trick): (card: Card) => number {
  const rules = ledTrick(position, trick, lead);
  return (card) => strengthOf(rules, card);
}

/** The strength of the best of these plays, or −1 if there are none. */
export function topStrength(plays: readonly Move[], strength: (card: Card) => number): number {
  return plays.reduce((top, move) => Math.max(top, strength(cardPlayed(move))), -1);
}
