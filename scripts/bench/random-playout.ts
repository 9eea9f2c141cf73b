import type { Move } from '$lib/games/game';
import { pick, type Random } from '$lib/core/random';
import { JOKER as FIRST_JOKER, emptySet, type Card, type CardSet } from '$lib/games/mighty/cards';
import { callJoker, leadJoker } from '$lib/games/mighty/moves';
import type { State } from '$lib/games/mighty/state';
import * as tricks from '$lib/games/mighty/phases/tricks';

// Local constants are compiled in, where an import would be looked up for every card.
const { findPlayable, isLeading, mayChooseCall, playCard, suitsForJoker } = tricks;
const JOKER = FIRST_JOKER;

const RANK_COUNTS = new Uint8Array(1 << 13);
for (let ranks = 1; ranks < RANK_COUNTS.length; ranks++) RANK_COUNTS[ranks] = RANK_COUNTS[ranks >> 1] + (ranks & 1);

/** By how many ranks to pass over, then by their mask. Few are passed over, so the rows in use stay in the cache. */
const NTH_RANK = new Uint8Array(RANK_COUNTS.length << 4);
for (let ranks = 1; ranks < RANK_COUNTS.length; ranks++) {
  for (let rest = ranks, nth = 0; rest !== 0; rest &= rest - 1)
    NTH_RANK[(nth++ << 13) | ranks] = 31 - Math.clz32(rest & -rest);
}

const playable = emptySet();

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
  const passed = (((first << 4) | (second << 8) | (third << 12) | (fourth << 16)) >> (suit << 2)) & 15;
  return (suit << 4) | NTH_RANK[((index - passed) << 13) | set[suit]];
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
