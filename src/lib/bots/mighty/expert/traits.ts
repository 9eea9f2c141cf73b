import type { Move } from '$lib/games/game';
import * as cards from '$lib/games/mighty/cards';
import * as moves from '$lib/games/mighty/moves';
import type { State } from '$lib/games/mighty/state';
import * as tricks from '$lib/games/mighty/phases/tricks';
import { calledCard, type Memory } from './memory';
import * as masks from './ranks';

// A simulated player sees the game only through this file. It reads the hand and the discards of the seat to move, and
// what is public. It learns who the friend is only once everyone has, or by holding the called card.

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, JOKER_SUIT, NO_TRUMP, SEATS, SET_SIZE, TEN, emptySet, rankOf, suitOf } = cards;
const { FRIEND_FIRST, callJoker, leadJoker } = moves;
const { callsJoker, findPlayable, isTrumpLeadBarred, mayChooseCall, strengthOf } = tricks;
const { COUNT, highest, lowest } = masks;
const { min } = Math;

/** A play has one trait from each of this many tables, and is worth the sum of their weights. */
export const TABLES = 8;
/** A table has a row for each situation, and in it a column for each kind of play. */
const KINDS = 24;
const FOLLOW_ROWS = [60, 60, 32, 36, 20, 18, 48, 39];
const LEAD_ROWS = [20, 48, 24, 32, 32, 50, 13, 20];
const STARTS = [...FOLLOW_ROWS, ...LEAD_ROWS].reduce((starts, rows, at) => [...starts, starts[at] + rows * KINDS], [0]);
const [F0, F1, F2, F3, F4, F5, F6, F7, L0, L1, L2, L3, L4, L5, L6, L7, END] = STARTS;
export const TRAIT_COUNT = END;

const MOST_PLAYS = 16;
/** What `listPlays` found: the moves, and TABLES traits for each. */
export const plays = new Int32Array(MOST_PLAYS);
export const traits = new Int32Array(MOST_PLAYS * TABLES);
const [PLAYS, TRAITS] = [plays, traits];

const [DECLARER, FRIEND, DEFENDER] = [0, 1, 2];
const EVERYONE = (1 << SEATS) - 1;
/** By trick. */
const STAGE = Uint8Array.of(0, 1, 1, 2, 2, 2, 3, 3, 4, 4);
/** By a number of cards: none, one or two, up to four, more. */
const AMOUNT = Uint8Array.of(0, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3);

const playable = emptySet();
/** The seat's own cards and those that others may hold, the Mighty aside. No-trump is a suit with no cards. */
const mine = new Int32Array(NO_TRUMP + 1);
const others = new Int32Array(NO_TRUMP + 1);
/** `partners` has a bit for each seat taken to be on the same side. */
const seen = { role: DECLARER, partners: 0, sure: 0, called: 0 };

function lookAround(state: State, memory: Memory): void {
  const { toMove: me, hands, declarer, mighty } = state;
  const at = me * SET_SIZE;
  for (let suit = 0; suit < SET_SIZE; suit++) {
    mine[suit] = hands[at + suit];
    others[suit] = memory.left[suit] & ~hands[at + suit];
  }
  const called = calledCard(state);
  const holdsCalled = called >= 0 && ((mine[suitOf(called)] >> rankOf(called)) & 1) === 1;
  let knows = state.friendRevealed || holdsCalled;
  if (me === declarer) {
    for (let index = 0; index < state.discards.length; index++) {
      const card = state.discards[index];
      others[suitOf(card)] &= ~(1 << rankOf(card));
      if (card === called) knows = true;
    }
  }
  mine[suitOf(mighty)] &= ~(1 << rankOf(mighty));
  others[suitOf(mighty)] &= ~(1 << rankOf(mighty));

  let attackers = 1 << declarer;
  if (state.friendRevealed) attackers |= state.friend < 0 ? 0 : 1 << state.friend;
  else attackers |= knows ? 1 << me : memory.suspect & ~(1 << me);
  const attacks = ((attackers >> me) & 1) === 1;
  seen.role = me === declarer ? DECLARER : attacks ? FRIEND : DEFENDER;
  seen.partners = (attacks ? attackers : EVERYONE & ~attackers) & ~(1 << me);
  if (!knows && state.friendCall === FRIEND_FIRST) seen.partners = 0;
  seen.sure = Number(knows);
  seen.called = called;
}

/** Where a card stands in its suit in the hand: alone, lowest, highest, or between. */
function standing(ranks: number, rank: number): number {
  return (ranks >> (rank + 1) === 0 ? 0 : 1) + ((ranks & ((1 << rank) - 1)) === 0 ? 0 : 2);
}

function listFollows(state: State, memory: Memory): number {
  const { toMove: me, trump, mighty, ledSuit, winner, declarer, winningStrength } = state;
  const { role, partners, sure, called } = seen;
  const { top, voids } = memory;
  const after = SEATS - 1 - (state.played % SEATS);
  const turned = ((1 << after) - 1) << (me + 1);
  const later = (turned | (turned >> SEATS)) & EVERYONE;
  const foes = later & ~partners;
  const friendly = (partners >> winner) & 1;
  const side = 2 * friendly + (sure | Number(winner === declarer));
  const aboveTop = COUNT[others[suitOf(top)] >> (rankOf(top) + 1)];
  let safety = 2 - min(2, aboveTop);
  if (top === mighty || top === JOKER) safety = winningStrength > 0 ? 4 : 0;
  else if (suitOf(top) !== ledSuit) safety = 3;
  const ruffers = ledSuit === trump || others[trump] === 0 ? 0 : foes & ~voids[trump];
  const mayRuff = (ruffers & voids[ledSuit]) !== 0 || (ruffers !== 0 && COUNT[others[ledSuit]] < 4);
  const threat = mayRuff ? 2 : Number((foes & (ruffers | ~voids[ledSuit])) !== 0);
  const friendMayRescue = role === DECLARER && sure === 0 && after > 1 && (called === mighty || called === JOKER);
  const rescue = Number(
    role === DEFENDER ? ((later >> declarer) & 1) === 1 : friendMayRescue || (later & partners) !== 0,
  );
  const stage = state.calledJoker >= 0 ? 5 : STAGE[(state.played / SEATS) | 0];

  const row0 = F0 + KINDS * ((role * 4 + side) * 5 + safety);
  const row1 = F1 + KINDS * (((friendly * 5 + safety) * 3 + threat) * 2 + rescue);
  const row2 = F2 + KINDS * ((friendly * 4 + min(3, state.trickPoints)) * 4 + after);
  const row5 = F5 + KINDS * (role * 6 + stage);
  const hasTrumps = Number(mine[trump] !== 0);
  let count = 0;
  for (let suit = 0; suit < SET_SIZE; suit++) {
    const held = mine[suit];
    let lowerTakes = false;
    for (let ranks = playable[suit]; ranks !== 0; ranks &= ranks - 1) {
      const rank = lowest(ranks);
      const card = (suit << 4) | rank;
      const takes = strengthOf(state, card) > winningStrength;
      const use = card === mighty ? 4 : suit === JOKER_SUIT ? 5 : Number(suit === trump) + 2 * Number(suit !== ledSuit);
      const kind = use * 4 + Number(rank >= TEN) * 2 + Number(takes);
      const higher = card === mighty ? 0 : min(3, COUNT[others[suit] >> (rank + 1)]);
      const place = takes && !lowerTakes && (held & ((1 << rank) - 1)) !== 0 ? 4 : standing(held, rank);
      const guards = Number(highest(held) >= TEN && highest(held) > rank);
      const at = count * TABLES;
      lowerTakes = takes;
      PLAYS[count++] = card;
      TRAITS[at] = row0 + kind;
      TRAITS[at + 1] = row1 + kind;
      TRAITS[at + 2] = row2 + kind;
      TRAITS[at + 3] = F3 + KINDS * ((role * 3 + threat) * 4 + higher) + kind;
      TRAITS[at + 4] = F4 + KINDS * ((friendly * 2 + Number(role === DEFENDER)) * 5 + place) + kind;
      TRAITS[at + 5] = row5 + kind;
      TRAITS[at + 6] =
        F6 + KINDS * (((role * 2 + hasTrumps) * 2 + guards) * 4 + min(3, COUNT[held & (held - 1)])) + kind;
      TRAITS[at + 7] = F7 + KINDS * (role * 13 + rank) + kind;
    }
  }
  return count;
}

/** Whether the Mighty or the joker is gone, in the hand, the friend's, or anyone's. */
function whereIs(state: State, memory: Memory, card: number): number {
  if (((memory.left[suitOf(card)] >> rankOf(card)) & 1) === 0) return 0;
  if (((state.hands[state.toMove * SET_SIZE + suitOf(card)] >> rankOf(card)) & 1) === 1) return 1;
  return card === seen.called ? 2 : 3;
}

function describeLead(state: State, memory: Memory, index: number, move: Move, suit: number, rank: number): void {
  const { trump, mighty } = state;
  const { role, partners, sure } = seen;
  const trick = (state.played / SEATS) | 0;
  let use = Number(suit === trump);
  if (move === mighty) use = 2;
  else if (rank < 0) use += 3;
  else if (callsJoker(state, trick, move)) use = 5;
  else if (suit === suitOf(mighty) && whereIs(state, memory, mighty) > 1) use = 6;
  const kind = role * 8 + use;
  const held = mine[suit];
  // The joker is described by the best card of the suit that it names.
  const shown = rank < 0 ? Math.max(0, highest(held)) : rank;
  const higher = min(3, COUNT[others[suit] >> (shown + 1)]);
  const isTop = Number(higher === 0);
  const isPoint = Number(shown >= TEN);
  const place = standing(held, shown);
  const trumpers = others[trump] === 0 ? 0 : EVERYONE & ~memory.voids[trump] & ~(1 << state.toMove);
  const foes = trumpers & ~partners;
  const ruffs =
    Number((foes & memory.voids[suit]) !== 0) * 2 + Number((trumpers & partners & memory.voids[suit]) !== 0);
  const trumpsOut = foes === 0 ? 0 : AMOUNT[COUNT[others[trump]]];
  const at = index * TABLES;
  PLAYS[index] = move;
  TRAITS[at] = L0 + KINDS * (higher * 5 + (isPoint === 1 ? 4 : place)) + kind;
  TRAITS[at + 1] = L1 + KINDS * ((trumpsOut * 4 + higher) * 3 + min(2, AMOUNT[COUNT[mine[trump]]])) + kind;
  TRAITS[at + 2] = L2 + KINDS * (STAGE[trick] * 4 + higher) + kind;
  TRAITS[at + 3] = L3 + KINDS * ((ruffs * 4 + AMOUNT[COUNT[others[suit]]]) * 2 + isTop) + kind;
  TRAITS[at + 4] =
    L4 + KINDS * ((whereIs(state, memory, JOKER) * 4 + whereIs(state, memory, mighty)) * 2 + isTop) + kind;
  TRAITS[at + 5] = L5 + KINDS * ((min(4, COUNT[held]) * 2 + Number(held > others[suit])) * 5 + place) + kind;
  TRAITS[at + 6] = L6 + KINDS * shown + kind;
  TRAITS[at + 7] = L7 + KINDS * ((COUNT[foes] * 2 + isTop) * 2 + sure) + kind;
}

function listLeads(state: State, memory: Memory): number {
  const trick = (state.played / SEATS) | 0;
  let count = 0;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    for (let ranks = playable[suit]; ranks !== 0; ranks &= ranks - 1) {
      const card = (suit << 4) | lowest(ranks);
      describeLead(state, memory, count++, card, suit, rankOf(card));
      if (mayChooseCall(state, trick, card)) describeLead(state, memory, count++, callJoker(card), suit, rankOf(card));
    }
    if (playable[JOKER_SUIT] !== 0 && !(suit === state.trump && isTrumpLeadBarred(state, trick))) {
      describeLead(state, memory, count++, leadJoker(suit), suit, -1);
    }
  }
  return count;
}

/** Fills `plays` with the legal moves and counts them. Unless there is only one, it fills `traits` too. */
export function listPlays(state: State, memory: Memory): number {
  findPlayable(state, playable);
  const leading = state.played % SEATS === 0;
  const all = playable[0] | playable[1] | playable[2] | playable[3] | playable[4];
  if (
    !leading &&
    (all & (all - 1)) === 0 &&
    playable[0] + playable[1] + playable[2] + playable[3] + playable[4] === all
  ) {
    let suit = 0;
    while (playable[suit] === 0) suit++;
    PLAYS[0] = (suit << 4) | lowest(all);
    return 1;
  }
  lookAround(state, memory);
  return leading ? listLeads(state, memory) : listFollows(state, memory);
}
