import { NOBODY, type Move, type Seat } from '$lib/games/game';
import { NO_CARD, NO_TRUMP, countPoints, isPointCard, type Card } from '$lib/games/mighty/cards';
import { knowledgeOf, type Knowledge } from '$lib/games/mighty/knowledge';
import { Kind, NO_MOVE, argumentOf, cardPlayed, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { ledTrick, strengthOf, trickRules, type TrickRules } from '$lib/games/mighty/phases/tricks';
import { isFinished, playersOf, seatOfPlay, type View } from '$lib/games/mighty/view';

export type Role = 'declarer' | 'friend' | 'defender';

/** What a seat that is to play a card knows for certain. */
export interface Position extends TrickRules {
  view: View;
  me: Seat;
  declarer: Seat;
  role: Role;
  /** A bit for each player. */
  everyone: number;
  /** The card that names the friend, or NO_CARD. */
  called: Card;
  /** From 0, and the number of the last one. */
  trick: number;
  lastTrick: number;
  /** The cards on the table, and who is winning with them. */
  plays: Move[];
  winner: Seat;
  /** The seats that play after this one, in order. */
  later: Seat[];
  knowledge: Knowledge;
}

/** Where tricks count, one weighs as much as the two points that it holds elsewhere on average. */
const TRICK_IN_POINTS = 2;

export function bitsOf(seats: readonly Seat[]): number {
  return seats.reduce((bits, seat) => bits | (1 << seat), 0);
}

export function positionOf(view: View): Position {
  const me = view.seat ?? NOBODY;
  const declarer = view.declarer ?? NOBODY;
  const rules = trickRules(view.options, view.contract === null ? NO_TRUMP : trumpOf(view.contract));
  const call = view.friendCall ?? NO_MOVE;
  const open = view.tricks.find((trick) => !isFinished(view, trick));
  const plays = open?.plays ?? [];
  const toCome = rules.layout.players - 1 - plays.length;
  return {
    view,
    me,
    declarer,
    role: me === declarer ? 'declarer' : me === view.friend ? 'friend' : 'defender',
    everyone: bitsOf(playersOf(view)),
    called: kindOf(call) === Kind.friendCard ? argumentOf(call) : NO_CARD,
    trick: view.tricks.length - (open ? 1 : 0),
    lastTrick: rules.layout.tricks - 1,
    plays,
    winner: open?.winner ?? NOBODY,
    later: Array.from({ length: toCome }, (_, step) => seatOfPlay(view, { leader: me }, step + 1)),
    knowledge: knowledgeOf(view),
    ...rules,
  };
}

export function isPoint({ layout }: Position, card: Card): boolean {
  return !layout.drafts && isPointCard(card);
}

/** What a trick of these plays is worth so far, in points. */
export function worthOfTrick({ layout }: Position, plays: readonly Move[]): number {
  return layout.drafts ? TRICK_IN_POINTS : countPoints(plays.map(cardPlayed));
}

/** Gives each card's strength in the trick that this move leads. */
export function rankingFor(position: Position, lead: Move, trick = position.trick): (card: Card) => number {
  const { options, layout, trump, mighty, killer, redKiller } = position;
  const led = ledTrick({ options, layout, trump, mighty, killer, redKiller }, trick, lead);
  return (card) => strengthOf(led, card);
}

/** The strength of the best of these plays, or −1 if there are none. */
export function topStrength(plays: readonly Move[], strength: (card: Card) => number): number {
  return plays.reduce((top, move) => Math.max(top, strength(cardPlayed(move))), -1);
}
