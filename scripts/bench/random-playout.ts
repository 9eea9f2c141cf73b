import type { Move } from '$lib/games/game';
import { pick, type Random } from '$lib/core/random';
import { JOKER, emptySet, type Card, type CardSet } from '$lib/games/mighty/cards';
import { callJoker, leadJoker } from '$lib/games/mighty/moves';
import type { State } from '$lib/games/mighty/state';
import * as tricks from '$lib/games/mighty/phases/tricks';

// Local constants are compiled in, where an import would be looked up for every card.
const { findPlayable, isLeading, mayChooseCall, playCard, suitsForJoker } = tricks;

const RANK_COUNTS = new Uint8Array(1 << 13);
for (let ranks = 1; ranks < RANK_COUNTS.length; ranks++) RANK_COUNTS[ranks] = RANK_COUNTS[ranks >> 1] + (ranks & 1);

/** By a mask of ranks, then by how many of them to pass over. */
const NTH_RANK = new Uint8Array(RANK_COUNTS.length << 4);
for (let ranks = 1; ranks < RANK_COUNTS.length; ranks++) {
  for (let rest = ranks, nth = 0; rest !== 0; rest &= rest - 1)
    NTH_RANK[(ranks << 4) | nth++] = 31 - Math.clz32(rest & -rest);
}

const playable = emptySet();
const passed = emptySet();

function randomCard(set: CardSet, random: Random): Card {
  // How many cards lie in the suits up to each one.
  const first = RANK_COUNTS[set[0]];
  const second = first + RANK_COUNTS[set[1]];
  const third = second + RANK_COUNTS[set[2]];
  const fourth = third + RANK_COUNTS[set[3]];
  const index = random(fourth + RANK_COUNTS[set[4]]);
  // Sign bits count the suits that are passed over: a branch here would be mispredicted half the time.
  const suit =
    4 + ((index - first) >> 31) + ((index - second) >> 31) + ((index - third) >> 31) + ((index - fourth) >> 31);
  passed[1] = first;
  passed[2] = second;
  passed[3] = third;
  passed[4] = fourth;
  return (suit << 4) | NTH_RANK[(set[suit] << 4) | (index - passed[suit])];
}

/** A playable card, each equally likely, and then one of the ways to play it. */
export function randomPlay(state: State, random: Random): Move {
  findPlayable(state, playable);
  const card = randomCard(playable, random);
  if (!isLeading(state)) return card;
  if (card >= JOKER) return leadJoker(pick(suitsForJoker(state, state.trick, card), random), card);
  return mayChooseCall(state, state.trick, card) && random(2) === 0 ? callJoker(card) : card;
}

/** Plays the remaining tricks at random, allocating nothing. */
export function playOutAtRandom(state: State, random: Random): void {
  while (state.phase === 'tricks') playCard(state, randomPlay(state, random));
}
