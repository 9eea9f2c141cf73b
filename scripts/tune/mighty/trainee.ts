import { PLAY_TABLES, POSITION_TABLES, listing } from '$lib/bots/mighty/expert/cards/network';
import { TABLES, policyOf, type Policy } from '$lib/bots/mighty/expert/cards/policy';
import { WEIGHT_STEPS } from '$lib/bots/search/weights';
import type { Random } from '../../../src/lib/core/random';
import { sum } from '../../arena/estimate';

/** A turn with a choice: whether it leads (0) or follows (1), and the traits of the position and then of each play. */
export interface Turn {
  network: number;
  count: number;
  traits: Uint8Array;
}

/** All that a trainee is, as plain data. For each network: its weights, and Adam's two running means. */
export type Progress = { weights: Float32Array; drift: Float32Array; spread: Float32Array }[];

const BATCH = 512;
const [DRIFT_KEPT, SPREAD_KEPT] = [0.9, 0.998];
/** Keeps the rows of rare traits from wandering. */
const [SPREAD_FLOOR, DECAY] = [0.02, 0.01];
const LARGEST = 127 / WEIGHT_STEPS;
const FIRST_SIZE = 0.12;

/** The turn that was listed last. */
export function listedTurn(network: number, count: number): Turn {
  const traits = new Uint8Array(POSITION_TABLES + count * PLAY_TABLES);
  traits.set(listing.positionTraits);
  for (let at = POSITION_TABLES; at < traits.length; at++) traits[at] = listing.playTraits[at - POSITION_TABLES];
  return { network, count, traits };
}

export function softmax(worths: readonly number[]): number[] {
  const most = Math.max(...worths);
  const odds = worths.map((worth) => Math.exp(worth - most));
  const total = sum(odds);
  return odds.map((share) => share / total);
}

export function freshProgress(units: number, random: Random): Progress {
  return TABLES.map((tables) => {
    const zeros = (): Float32Array => new Float32Array(sum(tables) * units);
    return { weights: zeros().map(() => (FIRST_SIZE * (random(2001) - 1000)) / 1000), drift: zeros(), spread: zeros() };
  });
}

/** A policy's networks in floating point, with gradient steps by Adam. */
export class Trainee {
  /** The same weights rounded, which is what plays. */
  readonly policy: Policy;
  rate = 0;
  readonly #units: number;
  readonly #slopes: Float32Array[];
  readonly #rounded: Int8Array[];
  readonly #gathered = [0, 0];
  /** The units' sums for the position and then for each play, in the turn that was weighed last. */
  readonly #sums: Float32Array;

  constructor(readonly progress: Progress) {
    this.#units = progress[0].weights.length / sum(TABLES[0]);
    this.#slopes = progress.map(({ weights }) => new Float32Array(weights.length));
    this.#rounded = this.packed();
    this.#sums = new Float32Array((1 + listing.moves.length) * this.#units);
    this.policy = policyOf(this.#rounded);
  }

  packed(): Int8Array[] {
    return this.progress.map(({ weights }) => Int8Array.from(weights, (weight) => Math.round(weight * WEIGHT_STEPS)));
  }

  /** Where in the weights the row of a turn's trait begins. */
  #rowOf({ network, traits }: Turn, at: number): number {
    const table = at < POSITION_TABLES ? at : POSITION_TABLES + ((at - POSITION_TABLES) % PLAY_TABLES);
    return (this.policy[network].firstRows[table] + traits[at]) * this.#units;
  }

  /** Where in the sums a turn's trait counts. */
  #sumOf(at: number): number {
    return at < POSITION_TABLES ? 0 : (1 + Math.floor((at - POSITION_TABLES) / PLAY_TABLES)) * this.#units;
  }

  chancesOf(turn: Turn): number[] {
    const { weights } = this.progress[turn.network];
    const units = this.#units;
    const sums = this.#sums.fill(0, 0, (1 + turn.count) * units);
    for (let at = 0; at < turn.traits.length; at++) {
      const row = this.#rowOf(turn, at);
      const to = this.#sumOf(at);
      for (let unit = 0; unit < units; unit++) sums[to + unit] += weights[row + unit];
    }
    const worths: number[] = [];
    for (let to = units; to <= turn.count * units; to += units) {
      let worth = 0;
      for (let unit = 0; unit < units; unit++)
        worth += Math.max(0, sums[unit] + sums[to + unit]) * (1 - 2 * (unit & 1));
      worths.push(worth);
    }
    return softmax(worths);
  }

  /** Notes the slope for each play's worth in the turn that was weighed last, and steps once a batch is full. */
  climb(turn: Turn, byPlay: readonly number[]): void {
    const slopes = this.#slopes[turn.network];
    const units = this.#units;
    const sums = this.#sums;
    // Each sum gives way to its own slope.
    for (let unit = 0; unit < units; unit++) {
      let total = 0;
      for (let play = 0, at = units + unit; play < turn.count; play++, at += units) {
        total += sums[at] = sums[unit] + sums[at] > 0 ? byPlay[play] * (1 - 2 * (unit & 1)) : 0;
      }
      sums[unit] = total;
    }
    for (let at = 0; at < turn.traits.length; at++) {
      const row = this.#rowOf(turn, at);
      const from = this.#sumOf(at);
      for (let unit = 0; unit < units; unit++) slopes[row + unit] += sums[from + unit];
    }
    if (++this.#gathered[turn.network] % BATCH === 0) this.#step(turn.network);
  }

  #step(network: number): void {
    const { weights, drift, spread } = this.progress[network];
    const slopes = this.#slopes[network];
    const rounded = this.#rounded[network];
    for (let at = 0; at < weights.length; at++) {
      const slope = slopes[at];
      const mean = (drift[at] =
        slope === 0 && Math.abs(drift[at]) < 1e-6 ? 0 : slope + DRIFT_KEPT * (drift[at] - slope));
      const square = (spread[at] = SPREAD_KEPT * spread[at] + (1 - SPREAD_KEPT) * (slope * slope + SPREAD_FLOOR));
      const weight = weights[at] + this.rate * (mean / Math.sqrt(square + SPREAD_FLOOR) - DECAY * weights[at]);
      weights[at] = weight > LARGEST ? LARGEST : weight < -LARGEST ? -LARGEST : weight;
      rounded[at] = Math.floor(weights[at] * WEIGHT_STEPS + 0.5);
    }
    slopes.fill(0);
    this.policy[network].load(rounded);
  }
}
