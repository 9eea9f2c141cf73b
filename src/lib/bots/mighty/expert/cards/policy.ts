import type { Move } from '$lib/games/game';
import * as cards from '$lib/games/mighty/cards';
import * as tricks from '$lib/games/mighty/phases/tricks';
import type { State } from '$lib/games/mighty/state';
import * as masks from '../ranks';
import * as follows from './follows';
import * as leads from './leads';
import * as remembered from './memory';
import type { Memory } from './memory';
import { Network, listing } from './network';
import * as seen from './outlook';

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, emptySet, rankOf, suitOf } = cards;
const { findPlayable } = tricks;
const { COUNT, lowest } = masks;
const { FOLLOW_TABLES, describeFollows, listFollows } = follows;
const { LEAD_TABLES, describeLeads, listLeads } = leads;
const { playAndRemember } = remembered;
const { lookAround } = seen;
const { moves, covers, worths } = listing;

/** A way of playing the cards. */
export type Policy = readonly [leading: Network, following: Network];
export const TABLES = [LEAD_TABLES, FOLLOW_TABLES];

export function policyOf([leading, following]: ArrayLike<number>[]): Policy {
  return [new Network(LEAD_TABLES, leading), new Network(FOLLOW_TABLES, following)];
}

export function networkFor(policy: Policy, state: State): Network {
  return policy[state.place === 0 ? 0 : 1];
}

const playable = emptySet();

function playableCount(): number {
  return COUNT[playable[0]] + COUNT[playable[1]] + COUNT[playable[2]] + COUNT[playable[3]] + COUNT[playable[4]];
}

/** Fills `listing` with the plays that are worth a thought, and counts them. A single one is not described. */
export function listPlays(state: State, memory: Memory): number {
  findPlayable(state, playable);
  const leading = state.place === 0;
  if (playableCount() === 1 && !leading) {
    let suit = 0;
    while (playable[suit] === 0) suit++;
    moves[0] = (suit << 4) | lowest(playable[suit]);
    covers[0] = 0;
    return 1;
  }
  lookAround(state, memory);
  const count = leading ? listLeads(state, playable) : listFollows(state, playable);
  if (count === 1) return 1;
  if (leading) describeLeads(state, memory, count);
  else describeFollows(state, memory, count);
  return count;
}

/** The index of the listed play that is this move or stands for it, or −1. */
export function listedAs(move: Move, count: number): number {
  for (let play = 0; play < count; play++) {
    const isCovered =
      move < JOKER && suitOf(moves[play]) === suitOf(move) && ((covers[play] >> rankOf(move)) & 1) === 1;
    if (isCovered || moves[play] === move) return play;
  }
  return -1;
}

export function quickPlay(state: State, memory: Memory, policy: Policy): Move {
  const count = listPlays(state, memory);
  return moves[count === 1 ? 0 : networkFor(policy, state).weigh(count)];
}

/** How somebody's cards are read. */
export interface Habits {
  policy: Policy;
  /** The share of the policy's log-odds that it goes by. At 0 it likes every listed play alike. */
  fidelity: number;
  /** The share of its cards that may be anything, so that an odd one rules out no deal. */
  whim: number;
}

/** The chance that the seat to move makes this play. */
export function chanceOfPlay(state: State, memory: Memory, { policy, fidelity, whim }: Habits, move: Move): number {
  const count = listPlays(state, memory);
  const play = listedAs(move, count);
  const byWhim = whim / playableCount();
  if (play < 0) return byWhim;
  let total = 1;
  if (count > 1) networkFor(policy, state).weigh(count);
  for (let other = 0; other < count; other++) {
    if (other !== play) total += Math.exp(fidelity * (worths[other] - worths[play]));
  }
  const twins = Math.max(0, COUNT[covers[play]] - 1);
  // Whim also decides how often a card is played in place of the like one that stands for it.
  const share = moves[play] === move ? 1 : whim;
  return byWhim + ((1 - whim) * share) / (total * (1 + twins * whim));
}

/** Plays the remaining tricks in place, each seat by its own policy. */
export function playTricks(state: State, memory: Memory, characters: readonly { policy: Policy }[]): void {
  while (state.phase === 'tricks') {
    playAndRemember(state, memory, quickPlay(state, memory, characters[state.toMove].policy));
  }
}
