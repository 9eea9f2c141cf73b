import { dealCards } from '$lib/games/mighty/deal';
import type { Options } from '$lib/games/mighty/options';
import { applyMove, legalMoves, start } from '$lib/games/mighty/engine';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { finishOf, signedUnit } from '$lib/games/mighty/scoring';
import { copyState, type State } from '$lib/games/mighty/state';
import { pick, seededRandom, type Random } from '../../src/lib/core/random';
import { baselinePlayoutsPerSecond } from './baseline-playouts.js';
import { playOutAtRandom } from './random-playout';
import { releasedPlayouts } from './released-playouts';

const ROUNDS = 15;
const ROUND_MS = 100;
const PLAYOUTS_A_DEAL = 200;

function dealToFirstTrick(options: Options, random: Random): State {
  const state = start(options, dealCards(options, 0, random));
  while (state.phase !== 'tricks') {
    if (state.phase === 'thrownIn') return dealToFirstTrick(options, random);
    applyMove(state, pick(legalMoves(state), random));
  }
  return state;
}

function playoutsPerSecond(options: Options, milliseconds: number, random: Random): number {
  const began = performance.now();
  let playouts = 0;
  let units = 0;
  while (performance.now() - began < milliseconds) {
    const dealt = dealToFirstTrick(options, random);
    for (let count = 0; count < PLAYOUTS_A_DEAL; count++, playouts++) {
      const state = copyState(dealt);
      playOutAtRandom(state, random);
      units += Math.abs(signedUnit(state.options, finishOf(state), state.layout));
    }
  }
  if (units === 0) throw new Error('No playout was scored.');
  return playouts / ((performance.now() - began) / 1000);
}

const median = (numbers: number[]): number => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Turn about, so that a busy moment costs both alike. Gives each side's median, and that of the rounds' ratios. */
function race(ours: () => number, theirs: () => number): { ours: number; theirs: number; ratio: number } {
  const rounds = Array.from({ length: ROUNDS }, () => [ours(), theirs()]);
  return {
    ours: median(rounds.map(([own]) => own)),
    theirs: median(rounds.map(([, other]) => other)),
    ratio: median(rounds.map(([own, other]) => own / other)),
  };
}

/** Real Mighty against the yardstick at every size, and at five seats against the last release. */
export async function benchPlayouts(): Promise<Record<string, number>> {
  const random = seededRandom(1);
  const at = (seats: number) => (): number => playoutsPerSecond(atSeats(PRESETS.nts, seats), ROUND_MS, random);
  const baseline = (): number => baselinePlayoutsPerSecond(ROUND_MS);
  const released = await releasedPlayouts();
  const five = race(at(5), baseline);
  return {
    playoutsPerSecond: Math.round(five.ours),
    baselinePlayoutsPerSecond: Math.round(five.theirs),
    playoutRatio: five.ratio,
    playoutRatioToRelease: race(at(5), () => released(ROUND_MS, random)).ratio,
    ...Object.fromEntries([2, 3, 4, 6, 7].map((seats) => [`playoutRatioAt${seats}`, race(at(seats), baseline).ratio])),
  };
}
