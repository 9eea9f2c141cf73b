import { WEIGHT_STEPS } from '../../../search/weights';

/** A position has one trait from each of this many tables, and so has each play in it. */
export const POSITION_TABLES = 16;
export const PLAY_TABLES = 8;
const MOST_PLAYS = 24;
const MOST_UNITS = 64;

/** The plays open to a simulated player, described. It is filled anew for each turn, so a playout allocates nothing. */
export const listing = {
  moves: new Int32Array(MOST_PLAYS),
  /** The ranks that each play stands for: cards of its suit that are no different, or no better. */
  covers: new Int32Array(MOST_PLAYS),
  positionTraits: new Int32Array(POSITION_TABLES),
  playTraits: new Int32Array(MOST_PLAYS * PLAY_TABLES),
  /** In log-odds, once a network has weighed them. */
  worths: new Float64Array(MOST_PLAYS),
};

const { positionTraits, playTraits, worths } = listing;
const POSITION = POSITION_TABLES;
const PLAY = PLAY_TABLES;
const STEP = 1 / WEIGHT_STEPS;
const shared = new Int32Array(MOST_UNITS / 2);

/**
 * One layer of rectified units. Each trait has a row of weights, one for each unit, and the rows of a position and a
 * play add up. Even units count for the play and odd ones against it. Two units share one integer, which halves the adding.
 */
export class Network {
  /** The first row of each table, and then the number of rows. */
  readonly firstRows: Int32Array;
  readonly #pairs: number;
  readonly #packed: Int32Array;

  /** `weights` are whole numbers, row after row. */
  constructor(tables: readonly number[], weights: ArrayLike<number>) {
    this.firstRows = Int32Array.from(tables.reduce((rows, size, at) => [...rows, rows[at] + size], [0]));
    this.#pairs = weights.length / this.firstRows[tables.length] / 2;
    this.#packed = new Int32Array(weights.length / 2);
    this.load(weights);
  }

  load(weights: ArrayLike<number>): void {
    const packed = this.#packed;
    for (let pair = 0; pair < packed.length; pair++) packed[pair] = weights[2 * pair] + (weights[2 * pair + 1] << 16);
  }

  /** Fills in the worths of this many listed plays, and gives the index of the best. */
  weigh(count: number): number {
    const pairs = this.#pairs;
    const packed = this.#packed;
    const first = this.firstRows;
    // Eight rows at a time, written out: a loop over them takes twice as long.
    for (let at = 0; at < POSITION; at += 8) {
      const a = (first[at] + positionTraits[at]) * pairs;
      const b = (first[at + 1] + positionTraits[at + 1]) * pairs;
      const c = (first[at + 2] + positionTraits[at + 2]) * pairs;
      const d = (first[at + 3] + positionTraits[at + 3]) * pairs;
      const e = (first[at + 4] + positionTraits[at + 4]) * pairs;
      const f = (first[at + 5] + positionTraits[at + 5]) * pairs;
      const g = (first[at + 6] + positionTraits[at + 6]) * pairs;
      const h = (first[at + 7] + positionTraits[at + 7]) * pairs;
      for (let n = 0; n < pairs; n++) {
        const half = packed[a + n] + packed[b + n] + packed[c + n] + packed[d + n];
        shared[n] = (at === 0 ? 0 : shared[n]) + half + packed[e + n] + packed[f + n] + packed[g + n] + packed[h + n];
      }
    }
    let best = 0;
    for (let play = 0, at = 0; play < count; play++, at += PLAY) {
      const a = (first[POSITION] + playTraits[at]) * pairs;
      const b = (first[POSITION + 1] + playTraits[at + 1]) * pairs;
      const c = (first[POSITION + 2] + playTraits[at + 2]) * pairs;
      const d = (first[POSITION + 3] + playTraits[at + 3]) * pairs;
      const e = (first[POSITION + 4] + playTraits[at + 4]) * pairs;
      const f = (first[POSITION + 5] + playTraits[at + 5]) * pairs;
      const g = (first[POSITION + 6] + playTraits[at + 6]) * pairs;
      const h = (first[POSITION + 7] + playTraits[at + 7]) * pairs;
      let worth = 0;
      for (let n = 0; n < pairs; n++) {
        const half = shared[n] + packed[a + n] + packed[b + n] + packed[c + n] + packed[d + n];
        const both = (half + packed[e + n] + packed[f + n] + packed[g + n] + packed[h + n]) | 0;
        const even = (both << 16) >> 16;
        const odd = (both - even) >> 16;
        worth = (worth + (even & ~(even >> 31)) - (odd & ~(odd >> 31))) | 0;
      }
      worths[play] = worth * STEP;
      if (worths[play] > worths[best]) best = play;
    }
    return best;
  }
}
