import { apply } from '$lib/games/duel/apply';
import { legalMoves } from '$lib/games/duel/legal';
import type { DuelState } from '$lib/games/duel/state';
import type { Move, Seat } from '$lib/games/game';
import { unpackWeights } from '../../search/weights';
import { chanceToWin } from './chances';
import { TRAIT_COUNT } from './hashing';
import { TABLES, describe, lookAround, traits } from './traits';
import stored from './weights.json';

/** How the opponent is expected to play: fitted to `club`'s choices. */
export const THEIR_WEIGHTS = unpackWeights(stored.theirs, TRAIT_COUNT);
/** How the searching seat makes its own later moves: improved from the above by self-play. */
export const OWN_WEIGHTS = unpackWeights(stored.own, TRAIT_COUNT);
export const POSITION_WEIGHTS = unpackWeights(stored.positions, TRAIT_COUNT);

export function quickMove(state: DuelState, weights: Float32Array): Move {
  const legal = legalMoves(state);
  if (legal.length === 1) return legal[0];
  lookAround(state);
  let best = legal[0];
  let bestWorth = -Infinity;
  for (const move of legal) {
    describe(state, move);
    let worth = 0;
    for (let at = 0; at < TABLES; at++) worth += weights[traits[at]];
    if (worth <= bestWorth) continue;
    best = move;
    bestWorth = worth;
  }
  return best;
}

/** Plays on in place until this turn begins, and gives the seat's chance of winning from there. `made` gains the moves. */
export function playUntil(state: DuelState, turn: number, seat: Seat, made?: Move[]): number {
  while (!state.result && state.turn < turn) {
    const move = quickMove(state, state.toMove === seat ? OWN_WEIGHTS : THEIR_WEIGHTS);
    made?.push(move);
    apply(state, state.toMove, move);
  }
  return chanceToWin(state, seat, POSITION_WEIGHTS);
}
