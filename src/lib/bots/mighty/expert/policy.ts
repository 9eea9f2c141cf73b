import type { Move, Seat } from '$lib/games/game';
import { finishOf, shareOf, signedUnit } from '$lib/games/mighty/scoring';
import type { State } from '$lib/games/mighty/state';
import { unpackWeights } from '../../search/weights';
import { playAndRemember, type Memory } from './memory';
import * as described from './traits';
import stored from './weights.json';

const { TABLES, TRAIT_COUNT, listPlays, plays, traits } = described;

/** How the other seats are expected to play: fitted to `club`'s choices. */
export const THEIR_WEIGHTS = unpackWeights(stored.theirs, TRAIT_COUNT);
/** How the searching seat plays its own later cards: improved from the above by self-play. */
export const OWN_WEIGHTS = unpackWeights(stored.own, TRAIT_COUNT);

/** The share of plays that are put down to whim, so that a person's odd card rules out no deal. */
const WHIM = 0.02;

/** The worth of one of the plays just listed. */
export function worthOf(weights: Float32Array, play: number): number {
  let worth = 0;
  for (let at = play * TABLES, end = at + TABLES; at < end; at++) worth += weights[traits[at]];
  return worth;
}

export function quickPlay(state: State, memory: Memory, weights: Float32Array): Move {
  const count = listPlays(state, memory);
  if (count === 1) return plays[0];
  let best = 0;
  let bestWorth = -Infinity;
  for (let play = 0; play < count; play++) {
    const worth = worthOf(weights, play);
    if (worth <= bestWorth) continue;
    best = play;
    bestWorth = worth;
  }
  return plays[best];
}

/** The chance that the seat to move makes this play. */
export function chanceOfPlay(state: State, memory: Memory, move: Move): number {
  const count = listPlays(state, memory);
  if (count === 1) return 1;
  let total = 0;
  let odds = 0;
  for (let play = 0; play < count; play++) {
    const share = Math.exp(worthOf(THEIR_WEIGHTS, play));
    total += share;
    if (plays[play] === move) odds = share;
  }
  return ((1 - WHIM) * odds) / total + WHIM / count;
}

/** Plays the remaining tricks in place, and gives this seat's score. */
export function playTricks(state: State, memory: Memory, seat: Seat): number {
  while (state.phase === 'tricks') {
    playAndRemember(state, memory, quickPlay(state, memory, state.toMove === seat ? OWN_WEIGHTS : THEIR_WEIGHTS));
  }
  return signedUnit(state.options, finishOf(state)) * shareOf(state, seat);
}
