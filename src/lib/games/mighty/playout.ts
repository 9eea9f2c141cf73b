import type { Move } from '../game';
import type { Random } from '../random';
import { JOKER, SET_SIZE, cardOf, emptySet, type Card, type CardSet } from './cards';
import { callJoker, leadJoker } from './moves';
import type { State } from './state';
import { findPlayable, isLeading, isTrumpLeadBarred, mayChooseCall, playCard, trickIndex } from './tricks';

const RANK_COUNTS = new Uint8Array(1 << 13);
for (let ranks = 1; ranks < RANK_COUNTS.length; ranks++) RANK_COUNTS[ranks] = RANK_COUNTS[ranks >> 1] + (ranks & 1);

const playable = emptySet();

function randomCard(set: CardSet, random: Random): Card {
  let count = 0;
  for (let suit = 0; suit < SET_SIZE; suit++) count += RANK_COUNTS[set[suit]];
  let skip = count === 1 ? 0 : random(count);
  let suit = 0;
  while (skip >= RANK_COUNTS[set[suit]]) skip -= RANK_COUNTS[set[suit++]];
  let ranks = set[suit];
  while (skip-- > 0) ranks &= ranks - 1;
  return cardOf(suit, 31 - Math.clz32(ranks & -ranks));
}

/** A playable card, each equally likely, and then one of the ways to play it. */
export function randomPlay(state: State, random: Random): Move {
  findPlayable(state, playable);
  const card = randomCard(playable, random);
  if (!isLeading(state)) return card;
  const trick = trickIndex(state);
  if (card === JOKER) return leadJoker(isTrumpLeadBarred(state, trick) ? (state.trump + 1 + random(3)) % 4 : random(4));
  return mayChooseCall(state, trick, card) && random(2) === 0 ? callJoker(card) : card;
}

/** Plays the remaining tricks at random, allocating nothing. */
export function playOutAtRandom(state: State, random: Random): void {
  while (state.phase === 'tricks') playCard(state, randomPlay(state, random));
}
