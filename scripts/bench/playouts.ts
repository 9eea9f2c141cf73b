import { dealCards } from '$lib/games/mighty/deal';
import { applyMove, legalMoves, start } from '$lib/games/mighty/engine';
import { PRESETS } from '$lib/games/mighty/presets';
import { finishOf, signedUnit } from '$lib/games/mighty/scoring';
import { copyState, type State } from '$lib/games/mighty/state';
import { pick, seededRandom, type Random } from '../../src/lib/core/random';
import { baselinePlayoutsPerSecond } from './baseline-playouts.js';
import { playOutAtRandom } from './random-playout';

const ROUNDS = 5;
const ROUND_MS = 400;
const PLAYOUTS_A_DEAL = 200;

function dealToFirstTrick(random: Random): State {
  const state = start(PRESETS.nts, dealCards(PRESETS.nts, 0, random));
  while (state.phase !== 'tricks') {
    if (state.phase === 'thrownIn') return dealToFirstTrick(random);
    applyMove(state, pick(legalMoves(state), random));
  }
  return state;
}

function playoutsPerSecond(milliseconds: number, random: Random): number {
  const began = performance.now();
  let playouts = 0;
  let units = 0;
  while (performance.now() - began < milliseconds) {
    const dealt = dealToFirstTrick(random);
    for (let count = 0; count < PLAYOUTS_A_DEAL; count++, playouts++) {
      const state = copyState(dealt);
      playOutAtRandom(state, random);
      units += Math.abs(signedUnit(state.options, finishOf(state)));
    }
  }
  if (units === 0) throw new Error('No playout was scored.');
  return playouts / ((performance.now() - began) / 1000);
}

/** Real Mighty against the yardstick, turn about, so that a busy moment costs both alike. The medians are given. */
export function benchPlayouts(): Record<string, number> {
  const random = seededRandom(1);
  const rounds = Array.from({ length: ROUNDS }, () => [
    playoutsPerSecond(ROUND_MS, random),
    baselinePlayoutsPerSecond(ROUND_MS),
  ]);
  const [ours, baseline] = [0, 1].map((side) => rounds.map((round) => round[side]).sort((a, b) => a - b)[ROUNDS >> 1]);
  return {
    playoutsPerSecond: Math.round(ours),
    baselinePlayoutsPerSecond: Math.round(baseline),
    playoutRatio: ours / baseline,
  };
}
