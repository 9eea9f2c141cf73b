import type { Move, Seat } from '$lib/games/game';
import * as cards from '$lib/games/mighty/cards';
import type { Layout } from '$lib/games/mighty/layout';
import * as moves from '$lib/games/mighty/moves';
import * as tricks from '$lib/games/mighty/phases/tricks';
import type { State } from '$lib/games/mighty/state';

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, NO_CARD, QUEEN, TEN, addCard, emptySet, rankOf, suitOf } = cards;
const { Kind, argumentOf, cardPlayed, kindOf } = moves;
const { playCard } = tricks;

/** What everyone at the table has seen of the tricks so far. */
export interface Memory {
  /** The cards not yet played, as a set. */
  left: number[];
  /** For each suit, a bit for each seat that has shown that it has none. */
  voids: number[];
  /** For each seat, how much its play looks like the friend's. */
  hints: number[];
  /** A bit for the seat that looks most like the friend, if any does. */
  suspect: number;
  /** The card that is winning the trick, and a bit for each seat that has played to it. */
  top: number;
  inTrick: number;
}

const SUSPICIOUS = 3;

export function freshMemory({ deck, seats }: Layout): Memory {
  const left = emptySet();
  for (const card of deck) addCard(left, card);
  const hints = Array.from({ length: seats }, () => 0);
  return { left, voids: [0, 0, 0, 0, 0, 0], hints, suspect: 0, top: NO_CARD, inTrick: 0 };
}

export function copyMemory({ left, voids, hints, suspect, top, inTrick }: Memory): Memory {
  return { left: left.slice(), voids: voids.slice(), hints: hints.slice(), suspect, top, inTrick };
}

export function calledCard(state: State): number {
  return kindOf(state.friendCall) === Kind.friendCard ? argumentOf(state.friendCall) : NO_CARD;
}

function addHint(memory: Memory, seat: Seat, hint: number): void {
  const { hints } = memory;
  hints[seat] += hint;
  let most = SUSPICIOUS - 1;
  memory.suspect = 0;
  for (let other = 0; other < hints.length; other++) {
    if (hints[other] <= most) continue;
    most = hints[other];
    memory.suspect = 1 << other;
  }
}

/** Makes a play, and remembers what it showed. */
export function playAndRemember(state: State, memory: Memory, move: Move): void {
  const { toMove: seat, winner, declarer, trump, place } = state;
  const { top, inTrick } = memory;
  const card = cardPlayed(move);
  playCard(state, move);
  const takes = state.winner === seat;
  const chosen = suitOf(card) !== state.ledSuit;
  memory.left[suitOf(card)] &= ~(1 << rankOf(card));
  memory.inTrick = state.place === 0 ? 0 : inTrick | (1 << seat);
  if (takes) memory.top = card;
  if (chosen && card < JOKER && card !== state.mighty) memory.voids[state.ledSuit] |= 1 << seat;
  if (state.friendRevealed || seat === declarer) return;

  const isPoint = rankOf(card) >= TEN;
  if (place === 0) {
    addHint(memory, seat, state.ledSuit === trump ? 4 : -1);
  } else if (winner === declarer) {
    if (rankOf(top) < QUEEN && suitOf(top) === state.ledSuit) return;
    if (takes) addHint(memory, seat, chosen ? -6 : -2);
    else addHint(memory, seat, isPoint ? (chosen ? 6 : 3) : chosen ? -2 : -1);
  } else if (!takes && ((inTrick >> declarer) & 1) === 1) {
    addHint(memory, seat, isPoint ? (chosen ? -6 : -3) : -1);
  }
}
