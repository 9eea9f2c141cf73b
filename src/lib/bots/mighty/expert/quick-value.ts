import type { Move } from '$lib/games/game';
import { ALL_POINTS, JOKER, JOKER_SUIT, NO_TRUMP, TEN, cardsIn, emptySet, hasCard } from '$lib/games/mighty/cards';
import { mightyFor, type Card, type Suit, type Trump } from '$lib/games/mighty/cards';
import { NO_MOVE, numberOf, trumpOf } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { OPENING_DARING, scoreOfPassing } from '../bidding';
import { expectedPoints, type Buried } from '../hand-value';
import { prospectOf } from '../prospect';
import { STYLES } from '../style';

// What `club` makes of a hand, remembered suit by suit, so that a simulated bid costs a few look-ups.

const MASKS = 1 << 13;
const TRUMPS = NO_TRUMP + 1;
/** Before the kitty, and after it with no point among the discards. */
const STAGES: Buried[] = [
  { cards: [], countFor: 'declarer' },
  { cards: [0], countFor: 'declarer' },
];
const suitWorths = new Float32Array(STAGES.length * TRUMPS * JOKER_SUIT * MASKS).fill(NaN);
/** By stage and trump: a hand of nothing, then what the joker adds without the Mighty and with it. */
const BASES = STAGES.flatMap((buried) =>
  Array.from({ length: TRUMPS }, (_, trump) => {
    const worth = (...hand: Card[]): number => expectedPoints(hand, trump, buried);
    return [worth(), worth(JOKER) - worth(), worth(JOKER, mightyFor(trump)) - worth(mightyFor(trump))];
  }),
);

function suitWorth(stage: number, trump: Trump, suit: Suit, ranks: number): number {
  const key = ((stage * TRUMPS + trump) * JOKER_SUIT + suit) * MASKS + ranks;
  if (Number.isNaN(suitWorths[key])) {
    const set = emptySet();
    set[suit] = ranks;
    suitWorths[key] = expectedPoints(cardsIn(set), trump, STAGES[stage]) - BASES[stage * TRUMPS + trump][0];
  }
  return suitWorths[key];
}

/** The points that the set at `at` can expect to take with a friend. */
export function quickPoints(set: readonly number[], at: number, trump: Trump, afterKitty: boolean): number {
  const stage = Number(afterKitty);
  const bases = BASES[stage * TRUMPS + trump];
  let points = bases[0];
  for (let suit = 0; suit < JOKER_SUIT; suit++) points += suitWorth(stage, trump, suit, set[at + suit]);
  return set[at + JOKER_SUIT] === 0 ? points : points + bases[hasCard(set, mightyFor(trump), at) ? 2 : 1];
}

/** Prices under one set of options, worked out when first asked for. */
export class Prices {
  static readonly #known = new WeakMap<Options, Prices>();
  readonly #scores = new Map<number, number>();
  readonly #thresholds = new Map<number, number>();
  /** What a discarded point card adds to the points expected. */
  readonly buriedPoint: number;

  private constructor(readonly options: Options) {
    const burying = (card: Card): number =>
      expectedPoints([], 0, { cards: [card], countFor: options.discardsCountFor });
    this.buriedPoint = burying(TEN) - burying(0);
  }

  static under(options: Options): Prices {
    const prices = Prices.#known.get(options) ?? new Prices(options);
    Prices.#known.set(options, prices);
    return prices;
  }

  /** The declarer's mean score. */
  score(points: number, trump: Trump, contract: number): number {
    const fifths = Math.round(5 * points);
    const key = (fifths * 32 + contract) * 2 + Number(trump === NO_TRUMP);
    let score = this.#scores.get(key);
    if (score === undefined)
      this.#scores.set(key, (score = prospectOf(this.options, fifths / 5, trump, contract).score));
    return score;
  }

  /** The fewest expected points on which `club`, holding the set at `at`, makes this bid over the last one. */
  threshold(set: readonly number[], at: number, last: Move, bid: Move): number {
    const mighty = mightyFor(trumpOf(last));
    const master = last === NO_MOVE ? 0 : hasCard(set, mighty, at) ? 2 : set[at + JOKER_SUIT];
    const key = (((last & 1023) << 10) | (bid & 1023)) * 3 + master;
    let points = this.#thresholds.get(key);
    if (points === undefined) {
      points = this.#findThreshold([[], [JOKER], [mighty]][master], last, bid);
      this.#thresholds.set(key, points);
    }
    return points;
  }

  #findThreshold(hand: Card[], last: Move, bid: Move): number {
    const { options } = this;
    const passing = scoreOfPassing({ options, hand, bid: last === NO_MOVE ? null : { seat: 0, move: last } });
    const nerve = STYLES.club.nerve - (last === NO_MOVE ? OPENING_DARING : 0);
    let [low, high] = [ALL_POINTS / 4, ALL_POINTS + 4];
    while (high - low > 0.05) {
      const middle = (low + high) / 2;
      const { chance, score } = prospectOf(options, middle, trumpOf(bid), numberOf(bid));
      if (chance >= nerve && score > passing) high = middle;
      else low = middle;
    }
    return high;
  }
}
