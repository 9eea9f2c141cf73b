import type { Move, Seat } from '$lib/games/game';
import { NO_CARD, NO_TRUMP, SET_SIZE, SUITS, addCard, cardOf, emptySet, hasCard } from '$lib/games/mighty/cards';
import type { Card, CardSet } from '$lib/games/mighty/cards';
import { FACE_DOWN, isPoolShared } from '$lib/games/mighty/knowledge';
import { FRIEND_NONE, Kind, PASS, TAKE_OPEN, bid, cardPlayed, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import { leastBid } from '$lib/games/mighty/phases/auction';
import { drafterOf } from '$lib/games/mighty/phases/draft';
import { copyState, seatsAt, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { calledCard, copyMemory, freshMemory, playAndRemember, type Memory } from './cards/memory';
import { chanceOfPlay, type Habits } from './cards/policy';
import { STRANGERS, type Temper } from './characters';
import { marginToBid, turnAfter, type Turn } from './quick-auction';
import { keepingFor, keepingWorth, wantedCards, type Keeping } from './quick-exchange';
import { Prices } from './quick-value';
import { lowest } from './ranks';

/** A guess at where the cards lie. */
export interface Guess {
  /** A card set for each place, end to end. */
  piles: number[];
  /** The cards that reached a hand after the auction, from the kitty or the pool. */
  late: CardSet;
}

/** A card that a seat played, with the table as it then stood. */
interface PastPlay {
  state: State;
  memory: Memory;
  move: Move;
  /** The seat's cards that have been played since, this one included. */
  since: CardSet;
}

/** A bid or a pass, and the least bids in its trump and in the others. */
interface PastCall {
  turn: Turn;
  move: Move;
  least: Move;
  others: Move[];
}

/** The chance of a call that fits no hand. */
const ODD_CALL = 0.03;
const DISCARD_BLUR = 0.65;
const ODD_DISCARD = 0.0005;
/** From this worth on, a card is a trump or a winner. */
const WINNER = 10;
/** The chance of calling a card while lacking a better one, and of naming one's own card to kill. */
const ODD_FRIEND = 0.03;
const ODD_KILL = 0.02;
/** How much likelier a trick's worth of strength makes a hand that was drafted from open cards alone, in log-odds. */
const DRAFT_LEANING = 2;

const soften = (margin: number, { blur }: Temper): number => 1 / (1 + Math.exp(-margin / blur));

function callsOf({ options, calls }: View, seat: Seat, topBid: number): PastCall[] {
  if (calls.some((call) => kindOf(call.move) === Kind.redeal)) return [];
  return calls.flatMap(({ seat: caller, move }, at) => {
    if (caller !== seat) return [];
    const turn = turnAfter(options, calls.slice(0, at), seat);
    const others = trumpsUnder(options)
      .filter((trump) => (move === PASS || trump !== trumpOf(move)) && leastBid(turn, trump) <= topBid)
      .map((trump) => bid(trump, leastBid(turn, trump)));
    return { turn, move, least: bid(trumpOf(move), leastBid(turn, trumpOf(move))), others };
  });
}

function openShareOf({ takes, dealer }: View, seat: Seat): number {
  const own = takes.filter((_, turn) => drafterOf(dealer, turn) === seat);
  return own.filter((take) => take === TAKE_OPEN).length / Math.max(1, own.length);
}

/** How well a guess at a seat's cards and character explains what that seat has done. Only ratios mean anything. */
export class Evidence {
  /** What the tricks so far have shown everyone. */
  readonly memory: Memory;
  readonly #prices: Prices;
  readonly #calls: PastCall[][];
  readonly #plays: PastPlay[][];
  readonly #openShares: number[];
  /** The cards that were named to kill, and so went through the pool. */
  readonly #pooled: Card[];
  readonly #called: Card;
  /** The cards that the declarer would rather have called. */
  readonly #wanted: Card[];
  readonly #keepings: Map<Temper, Keeping>;
  readonly #hand = emptySet();
  /** What the hand that is being judged is worth, by trump. */
  readonly #points = new Float64Array(NO_TRUMP + 1);
  readonly #sums: Float64Array;

  /** `beforeTricks` is any state that fits the view, taken back to the first lead if there has been one. */
  constructor(
    private readonly view: View,
    private readonly beforeTricks: State,
  ) {
    const { options, layout, trump, friendCall } = beforeTricks;
    const seats = seatsAt(layout);
    this.memory = freshMemory(layout);
    this.#prices = Prices.under(options);
    this.#calls = seats.map((seat) => callsOf(view, seat, layout.topBid));
    this.#plays = seats.map(() => []);
    this.#openShares = seats.map((seat) => openShareOf(view, seat));
    this.#pooled = isPoolShared(view) ? view.kills.map(({ card }) => card) : [];
    this.#called = calledCard(beforeTricks);
    const wanted = this.#called !== NO_CARD || friendCall === FRIEND_NONE ? wantedCards(options, trump) : [];
    this.#wanted = wanted.includes(this.#called) ? wanted.slice(0, wanted.indexOf(this.#called)) : wanted;
    this.#keepings = new Map(STRANGERS.map(({ temper }) => [temper, keepingFor(options, trump, temper)]));
    this.#sums = new Float64Array(layout.kitty + 1);

    // Discards hardly change how their declarer plays, and without them a seat's cards depend on its hand alone.
    const state = { ...copyState(beforeTricks), discards: [] };
    for (const move of view.tricks.flatMap((trick) => trick.plays)) {
      const past = this.#plays[state.toMove];
      past.push({ state: copyState(state), memory: copyMemory(this.memory), move, since: emptySet() });
      for (const { since } of past) addCard(since, cardPlayed(move));
      playAndRemember(state, this.memory, move);
    }
  }

  /** Every card that the seat has held, in a set that the next call overwrites. */
  cardsOf(seat: Seat, { piles }: Guess): CardSet {
    const hand = this.#hand;
    const plays = this.#plays[seat];
    const hasDiscarded = seat === this.view.declarer && this.view.discardCount > 0;
    for (let suit = 0; suit < SET_SIZE; suit++) {
      hand[suit] = piles[seat * SET_SIZE + suit] | (plays.length > 0 ? plays[0].since[suit] : 0);
      if (hasDiscarded) hand[suit] |= piles[FACE_DOWN * SET_SIZE + suit];
    }
    return hand;
  }

  /** Of all that the seat did before the first lead. */
  chanceOfOpening(seat: Seat, temper: Temper, guess: Guess): number {
    const hand = this.cardsOf(seat, guess);
    let chance = seat === this.view.declarer ? this.#chanceOfExchange(hand, temper, guess.piles) : 1;
    for (let suit = 0; suit < SET_SIZE; suit++) hand[suit] &= ~guess.late[suit];
    for (const card of this.#pooled)
      if (hasCard(hand, card)) chance *= seat === this.view.declarer ? ODD_KILL : ODD_KILL ** 2;
    this.#prices.appraise(hand, 0, this.#points);
    for (const call of this.#calls[seat]) chance *= this.#chanceOfCall(hand, temper, call);
    if (this.#openShares[seat] === 0) return chance;
    const strength = Math.max(...SUITS.map((trump) => this.#points[trump]));
    return chance * Math.exp(DRAFT_LEANING * this.#openShares[seat] * strength);
  }

  /** Of the cards that the seat has played. It gives up with 0 once the chance is below `floor`. */
  chanceOfPlays(seat: Seat, habits: Habits, { piles }: Guess, floor: number): number {
    const at = seat * SET_SIZE;
    let chance = 1;
    for (const { state, memory, move, since } of this.#plays[seat]) {
      for (let suit = 0; suit < SET_SIZE; suit++) state.hands[at + suit] = piles[at + suit] | since[suit];
      chance *= chanceOfPlay(state, memory, habits, move);
      if (chance < floor) return 0;
    }
    return chance;
  }

  #chanceOfCall(hand: CardSet, temper: Temper, { turn, move, least, others }: PastCall): number {
    const points = this.#points;
    const bars = this.#prices.bars(hand, 0, temper.nerve, turn.bid);
    let rival = -Infinity;
    for (const other of others) rival = Math.max(rival, marginToBid(points, bars, turn, temper, hand, 0, other));
    if (move === PASS) return ODD_CALL + soften(-rival, temper);
    const enough = marginToBid(points, bars, turn, temper, hand, 0, least);
    const made = move === least ? enough : marginToBid(points, bars, turn, temper, hand, 0, move);
    const willing = turn.mayPass || move !== least ? soften(made, temper) : 1;
    // The floor slopes, so that even an odd bid says something about the suit.
    const odd = (ODD_CALL / 4) * Math.exp(Math.min(0, made) / 2);
    return (odd + willing * soften(enough - rival, temper)) * (move === least ? 1 - temper.jumps : temper.jumps);
  }

  /** `hand` includes the discards. */
  #chanceOfExchange(hand: CardSet, temper: Temper, piles: readonly number[]): number {
    if (this.beforeTricks.contract === 0) return 1;
    let chance = 1;
    for (const card of this.#wanted) if (!hasCard(hand, card)) chance *= ODD_FRIEND;
    if (this.#called !== NO_CARD && hasCard(hand, this.#called)) chance *= ODD_FRIEND / 4;

    // A set of discards is as likely as the product of its cards' odds. `sums[n]` adds that up over all sets of n.
    const sums = this.#sums.fill(0);
    sums[0] = 1;
    const keeping = this.#keepings.get(temper) as Keeping;
    for (let suit = 0; suit < SET_SIZE; suit++) {
      for (let ranks = hand[suit]; ranks !== 0; ranks &= ranks - 1) {
        const card = cardOf(suit, lowest(ranks));
        const worth = keepingWorth(keeping, hand, card);
        const odds = worth < WINNER ? Math.exp(-worth / DISCARD_BLUR) : ODD_DISCARD / worth;
        for (let size = sums.length - 1; size > 0; size--) sums[size] += odds * sums[size - 1];
        if (hasCard(piles, card, FACE_DOWN * SET_SIZE)) chance *= odds;
      }
    }
    return chance / sums[sums.length - 1];
  }
}
