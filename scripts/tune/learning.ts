import { WEIGHT_STEPS } from '$lib/bots/search/weights';
import { shuffled, type Random } from '../../src/lib/core/random';
import { sum } from '../arena/estimate';

/** The traits of some moves, end to end, and the index of the one that was made. */
export interface Choice {
  listed: Int32Array;
  chosen: number;
}

const EPOCHS = 5;
const COPYING_RATE = 0.25;

/** A policy in which a move's log-odds are the sum of the weights of its traits. */
export class Learner {
  #travelled = new Float32Array(0);
  #rate = 0;
  readonly #slope: Float32Array;

  constructor(
    readonly weights: Float32Array,
    private readonly traitsPerMove: number,
  ) {
    this.#slope = new Float32Array(weights.length);
  }

  /** Steps follow AdaGrad: a weight that is seldom used takes longer ones. `inertia` shortens the first few. */
  begin(rate: number, inertia: number): this {
    this.#rate = rate;
    this.#travelled = new Float32Array(this.weights.length).fill(inertia);
    return this;
  }

  chancesOf(listed: Int32Array): number[] {
    const odds = new Array<number>(listed.length / this.traitsPerMove).fill(0);
    for (let at = 0; at < listed.length; at++) odds[(at / this.traitsPerMove) | 0] += this.weights[listed[at]];
    const shares = odds.map(Math.exp);
    const total = sum(shares);
    return shares.map((share) => share / total);
  }

  /** Takes one step, given the slope for each move. */
  climb(listed: ArrayLike<number> & Iterable<number>, slopes: readonly number[]): void {
    const slope = this.#slope;
    for (let at = 0; at < listed.length; at++) slope[listed[at]] += slopes[(at / this.traitsPerMove) | 0];
    for (const trait of listed) {
      this.#travelled[trait] += slope[trait] ** 2;
      this.weights[trait] += (this.#rate * slope[trait]) / Math.sqrt(this.#travelled[trait]);
      slope[trait] = 0;
    }
  }

  /** Leans towards the moves that scored best. */
  prefer(listed: Int32Array, scores: readonly number[]): void {
    const chances = this.chancesOf(listed);
    const usual = sum(scores.map((score, move) => score * chances[move]));
    this.climb(
      listed,
      scores.map((score, move) => chances[move] * (score - usual)),
    );
  }

  /** Starts afresh and makes these choices as likely as they can be. A twentieth are held out, and reported on. */
  copy(choices: readonly Choice[], random: Random): void {
    const heldOut = choices.slice(0, choices.length / 20);
    this.begin(COPYING_RATE, 0.5).weights.fill(0);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { listed, chosen } of shuffled(choices.slice(heldOut.length), random)) {
        this.climb(
          listed,
          this.chancesOf(listed).map((chance, move) => Number(move === chosen) - chance),
        );
      }
    }
    const agreed = heldOut.filter(({ listed, chosen }) => {
      const chances = this.chancesOf(listed);
      return chances[chosen] === Math.max(...chances);
    });
    console.log(`Agrees with club in ${((100 * agreed.length) / heldOut.length).toFixed(1)}% of held-out choices.`);
  }
}

export function packWeights(weights: Float32Array): number[] {
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_STEPS));
}
