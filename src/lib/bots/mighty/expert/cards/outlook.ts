import * as cards from '$lib/games/mighty/cards';
import type { State } from '$lib/games/mighty/state';
import * as masks from '../ranks';
import * as remembered from './memory';
import type { Memory } from './memory';
import { listing } from './network';

// A simulated player sees the cards only through `lookAround`. It reads the hand and the discards of the seat to move,
// and what is public. It learns who the friend is only once everyone has, or by holding the called card.

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, JOKER_SUIT, NO_TRUMP, SET_SIZE, TEN, rankOf, suitOf } = cards;
const { COUNT, highest } = masks;
const { calledCard } = remembered;
const { positionTraits } = listing;
const { max, min } = Math;

export const Role = { declarer: 0, friend: 1, defender: 2 } as const;
/** Where a card is. `called` means with the friend, whoever that is. */
export const Whose = { gone: 0, mine: 1, called: 2, anyones: 3 } as const;

/** What the seat to move makes of the table. Sets of seats have a bit for each. */
export const outlook = {
  /** Its own cards and those that others may hold, the Mighty aside. No-trump is a suit with no cards. */
  mine: new Int32Array(NO_TRUMP + 1),
  others: new Int32Array(NO_TRUMP + 1),
  role: 0,
  partners: 0,
  foes: 0,
  /** The other seats that may hold a trump. */
  trumpers: 0,
  /** 1 if it knows the sides. */
  sure: 0,
  mighty: 0,
  joker: 0,
};
const { mine, others } = outlook;

/** The sizes of the tables that `lookAround` fills, which leads and follows have in common. */
export const OUTLOOK_TABLES = [36, 27, 48, 24, 27, 20, 32, 40, 18, 32];

function noteCards(state: State, memory: Memory, called: number): boolean {
  const { toMove: me, hands, mighty, discards } = state;
  for (let suit = 0; suit < SET_SIZE; suit++) {
    mine[suit] = hands[me * SET_SIZE + suit];
    others[suit] = memory.left[suit] & ~mine[suit];
  }
  if (me === state.declarer) {
    for (let at = 0; at < discards.length; at++) others[suitOf(discards[at])] &= ~(1 << rankOf(discards[at]));
  }
  const hadCalled = called >= 0 && ((others[suitOf(called)] >> rankOf(called)) & 1) === 0;
  const suit = suitOf(mighty);
  const bit = 1 << rankOf(mighty);
  if ((mine[suit] & bit) !== 0) outlook.mighty = Whose.mine;
  else outlook.mighty = (others[suit] & bit) === 0 ? Whose.gone : called === mighty ? Whose.called : Whose.anyones;
  if (mine[JOKER_SUIT] !== 0) outlook.joker = Whose.mine;
  else outlook.joker = others[JOKER_SUIT] === 0 ? Whose.gone : called >= JOKER ? Whose.called : Whose.anyones;
  mine[suit] &= ~bit;
  others[suit] &= ~bit;
  return hadCalled;
}

/** Gives the seats taken to be the declarer's side. */
function noteSides(state: State, memory: Memory): number {
  const { toMove: me, declarer, trump } = state;
  const called = calledCard(state);
  const knows = noteCards(state, memory, called) || state.friendRevealed;
  const rest = ((1 << state.layout.seats) - 1) & ~state.out & ~(1 << me);
  let attackers = 1 << declarer;
  if (state.friendRevealed) attackers |= state.friend < 0 ? 0 : 1 << state.friend;
  else if (called >= 0) attackers |= knows ? 1 << me : memory.suspect & rest;
  const attacks = ((attackers >> me) & 1) === 1;
  outlook.role = me === declarer ? Role.declarer : attacks ? Role.friend : Role.defender;
  // While a trick is still to decide the friend, everyone plays alone.
  outlook.partners = knows || called >= 0 ? rest & (attacks ? attackers : ~attackers) : 0;
  outlook.foes = rest & ~outlook.partners;
  outlook.trumpers = others[trump] === 0 ? 0 : rest & ~memory.voids[trump];
  outlook.sure = knows ? 1 : 0;
  return attackers;
}

/** How many cards of its suit that others may hold are above this rank, up to three. */
export function above(suit: number, rank: number): number {
  return min(3, COUNT[others[suit] >> (rank + 1)]);
}

/** 0 to 3: whether the hand has a higher card of the suit, and a lower one. */
export function standing(ranks: number, rank: number): number {
  return (ranks >> (rank + 1) === 0 ? 0 : 1) + ((ranks & ((1 << rank) - 1)) === 0 ? 0 : 2);
}

/** 0 to 7: how near the defence is to breaking the contract. 7 while it has nothing, and so a run is on. */
function dangerOf(state: State, attackers: number): number {
  const { points, layout } = state;
  let conceded = 0;
  for (let seat = 0; seat < points.length; seat++) if (((attackers >> seat) & 1) === 0) conceded += points[seat];
  const needed = max(0, layout.points - state.contract) + 1 - conceded;
  return conceded === 0 ? 7 : max(0, min(6, needed));
}

/** Fills `outlook`, and the position's first traits. */
export function lookAround(state: State, memory: Memory): void {
  const { trump, trick, killer, layout, options } = state;
  const attackers = noteSides(state, memory);
  const { role, sure, foes, trumpers } = outlook;
  const defends = role >> 1;
  const trumps = mine[trump];
  const second = trumps & ~(1 << highest(trumps));
  let winners = 0;
  let losers = 0;
  let myPoints = 0;
  let pointsOut = 0;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    myPoints += COUNT[mine[suit] >> TEN];
    pointsOut += COUNT[others[suit] >> TEN];
    if (suit === trump) continue;
    const tops = COUNT[mine[suit] >> (highest(others[suit]) + 1)];
    winners += tops;
    losers += COUNT[mine[suit]] - tops;
  }
  const killers =
    (mine[suitOf(killer)] >> rankOf(killer)) & 1 ? 1 : 2 * ((others[suitOf(killer)] >> rankOf(killer)) & 1);
  const jokerAtEnd = options.jokerOnFirstAndLast === 'banned' ? 0 : options.jokerOnFirstAndLast === 'powerless' ? 1 : 2;
  const certainty = state.friendRevealed ? 0 : sure === 1 || memory.suspect !== 0 ? 1 : 2;

  positionTraits[0] = ((layout.players - 2) * 3 + role) * 3 + certainty;
  positionTraits[1] = role * 9 + (trick === 0 ? 0 : max(1, min(8, layout.tricks - 1 - trick)));
  positionTraits[2] = (role * 4 + outlook.mighty) * 4 + outlook.joker;
  positionTraits[3] = role * 8 + (trump === NO_TRUMP ? 7 : min(6, COUNT[trumps]));
  positionTraits[4] = role * 9 + ((trumpers & foes) === 0 ? 0 : min(8, COUNT[others[trump]]));
  positionTraits[5] =
    (trumps === 0 ? 4 : above(trump, highest(trumps))) * 4 + (second === 0 ? 3 : min(2, above(trump, highest(second))));
  positionTraits[6] = (defends * 2 + (options.madeUnit === 'pointsOverTen' ? 1 : 0)) * 8 + dangerOf(state, attackers);
  positionTraits[7] = (defends * 4 + min(3, winners)) * 5 + min(4, losers);
  positionTraits[8] = (killers * 3 + jokerAtEnd) * 2 + (outlook.joker === Whose.mine ? 1 : 0);
  positionTraits[9] = min(7, pointsOut >> 1) * 4 + min(3, myPoints);
}
