import type { Move } from '$lib/games/game';
import { JOKER, JOKER_SUIT, NO_TRUMP, TEN, addCard, cardsIn, emptySet, hasCard } from '$lib/games/mighty/cards';
import { mightyFor, type Card, type Suit, type Trump } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { NO_MOVE, numberOf, trumpOf } from '$lib/games/mighty/moves';
import { HIGHEST_BID, type Options } from '$lib/games/mighty/options';
import { OPENING_DARING, scoreOfPassing } from '../bidding';
import { expectedPoints } from '../hand-value';
import { prospectOf } from '../prospect';

const MASKS = 1 << 13;
const TRUMPS = NO_TRUMP + 1;
/** The discards before the kitty, and after it with no point among them. */
const STAGES: Card[][] = [[], [0]];
/** In a mask of jokers, the bit that says that the Mighty is held too. */
const WITH_MIGHTY = 4;

/** The fewest expected points on which a player makes each bid over the last one. */
export class Bars {
  readonly #known = new Array<number>(TRUMPS * (HIGHEST_BID + 1)).fill(NaN);

  /** `masters` are the cards for which the last bidder might call this player as friend. */
  constructor(
    private readonly options: Options,
    private readonly masters: Card[],
    private readonly nerve: number,
    private readonly last: Move,
  ) {}

  toBid(bid: Move): number {
    const key = numberOf(bid) * TRUMPS + trumpOf(bid);
    if (Number.isNaN(this.#known[key])) this.#known[key] = this.#find(bid);
    return this.#known[key];
  }

  #find(bid: Move): number {
    const { options, masters: hand, nerve, last } = this;
    const passing = scoreOfPassing({ options, hand, bid: last === NO_MOVE ? null : { seat: 0, move: last } });
    const least = nerve - (last === NO_MOVE ? OPENING_DARING : 0);
    let [low, high] = [0, layoutOf(options).points + 4];
    while (high - low > 0.05) {
      const middle = (low + high) / 2;
      const { chance, score } = prospectOf(options, middle, trumpOf(bid), numberOf(bid));
      if (chance >= least && score > passing) high = middle;
      else low = middle;
    }
    return high;
  }
}

/** What `club` makes of hands and contracts under one set of options, remembered so that a simulated bid costs a few look-ups. */
export class Prices {
  static readonly #known = new WeakMap<Options, Prices>();
  static #latest: Prices | undefined;
  /** By stage, suit, ranks and trump. */
  readonly #suits = new Float32Array(STAGES.length * TRUMPS * (JOKER_SUIT + 1) * MASKS).fill(NaN);
  readonly #scores = new Map<number, number>();
  readonly #bars = new Map<number, Bars>();
  /** What a discarded point card adds to the points expected. */
  readonly buriedPoint: number;

  private constructor(readonly options: Options) {
    this.buriedPoint = expectedPoints(options, [], 0, [TEN]) - expectedPoints(options, [], 0, [0]);
  }

  static under(options: Options): Prices {
    let prices = Prices.#known.get(options);
    if (prices) return prices;
    // A worker is sent a new copy of the same options with every request.
    const latest = Prices.#latest;
    prices = latest && JSON.stringify(latest.options) === JSON.stringify(options) ? latest : new Prices(options);
    Prices.#known.set(options, (Prices.#latest = prices));
    return prices;
  }

  /** The points that the set at `at` can expect for its side. */
  points(set: readonly number[], at: number, trump: Trump, afterKitty: boolean): number {
    const stage = Number(afterKitty);
    const masters = set[at + JOKER_SUIT] | (hasCard(set, mightyFor(trump), at) ? WITH_MIGHTY : 0);
    let points = this.#worth(stage, trump, JOKER_SUIT, masters);
    for (let suit = 0; suit < JOKER_SUIT; suit++) points += this.#worth(stage, trump, suit, set[at + suit]);
    return points;
  }

  /** Fills in those points before the kitty, by trump. */
  appraise(set: readonly number[], at: number, points: Float64Array): void {
    for (let trump = 0; trump < JOKER_SUIT; trump++) points[trump] = this.points(set, at, trump, false);
    if (this.options.noTrump) points[NO_TRUMP] = this.points(set, at, NO_TRUMP, false);
  }

  #worth(stage: number, trump: Trump, suit: Suit, ranks: number): number {
    const key = ((stage * (JOKER_SUIT + 1) + suit) * MASKS + ranks) * TRUMPS + trump;
    const worth = this.#suits[key];
    if (!Number.isNaN(worth)) return worth;
    this.#suits[key] = this.#findWorth(stage, trump, suit, ranks);
    return this.#suits[key];
  }

  /** What a suit adds to a hand of nothing. The jokers' worth includes that hand's own. */
  #findWorth(stage: number, trump: Trump, suit: Suit, ranks: number): number {
    const set = emptySet();
    const worth = (): number => expectedPoints(this.options, cardsIn(set), trump, STAGES[stage]);
    const nothing = worth();
    const isJokers = suit === JOKER_SUIT;
    if (isJokers && ranks & WITH_MIGHTY) addCard(set, mightyFor(trump));
    const without = worth();
    set[suit] = isJokers ? ranks & ~WITH_MIGHTY : ranks;
    return worth() - without + (isJokers ? nothing : 0);
  }

  /** The declarer's mean score. */
  score(points: number, trump: Trump, contract: number): number {
    const fifths = Math.round(5 * points);
    const key = (fifths * 32 + contract) * 2 + Number(trump === NO_TRUMP);
    let score = this.#scores.get(key);
    if (score === undefined) {
      score = prospectOf(this.options, fifths / 5, trump, contract).score;
      this.#scores.set(key, score);
    }
    return score;
  }

  /** For a player of this nerve who holds the set at `at`, over the last bid. */
  bars(set: readonly number[], at: number, nerve: number, last: Move): Bars {
    const mighty = mightyFor(trumpOf(last));
    const master = last === NO_MOVE ? 0 : hasCard(set, mighty, at) ? 2 : Math.min(1, set[at + JOKER_SUIT]);
    const key = ((Math.round(100 * nerve) << 10) | (last & 1023)) * 3 + master;
    let bars = this.#bars.get(key);
    if (!bars) this.#bars.set(key, (bars = new Bars(this.options, [[], [JOKER], [mighty]][master], nerve, last)));
    return bars;
  }
}
