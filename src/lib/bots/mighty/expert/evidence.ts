import type { Move, Seat } from '$lib/games/game';
import { JOKER_SUIT, NO_CARD, SEATS, SET_SIZE, addCard, cardOf, emptySet, hasCard } from '$lib/games/mighty/cards';
import { removeCard, type Card, type CardSet } from '$lib/games/mighty/cards';
import { Kind, NO_MOVE, PASS, cardPlayed, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import { copyState, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { calledCard, copyMemory, freshMemory, playAndRemember, type Memory } from './memory';
import { chanceOfPlay } from './policy';
import { marginToBid, turnAfter, type Turn } from './quick-auction';
import { keepingWorth, wantedCards } from './quick-exchange';
import { Prices } from './quick-value';
import { lowest } from './ranks';

/** A card that another seat played, with the table as it then stood. */
interface PastPlay {
  state: State;
  memory: Memory;
  move: Move;
  /** The seat's cards that have been played since, this one included. */
  since: CardSet;
}

/** People bid less evenly than a bot: the doubt in points, and the chance of a call that fits no hand. */
const BID_BLUR = 0.35;
const ODD_CALL = 0.02;
const DISCARD_BLUR = 0.6;
const ODD_DISCARD = 0.0002;
/** From this worth on, a card is a trump or a winner. */
const WINNER = 10;
/** The chance of calling a card while lacking a better one, and of calling one's own. */
const ODD_FRIEND = 0.02;

const soften = (margin: number): number => 1 / (1 + Math.exp(-margin / BID_BLUR));

/** How well a guess at a seat's cards explains what that seat has done. */
export class Evidence {
  /** What the tricks so far have shown everyone. */
  readonly memory = freshMemory();
  readonly #prices: Prices;
  readonly #calls: { turn: Turn; move: Move }[][];
  readonly #plays: PastPlay[][] = Array.from({ length: SEATS }, () => []);
  readonly #called: Card;
  readonly #wanted: Card[];
  readonly #hand = emptySet();

  /** `beforeTricks` is any state that fits the view, taken back to the first lead if there has been one. */
  constructor(
    private readonly view: View,
    private readonly beforeTricks: State,
  ) {
    const { options, calls } = view;
    const bids = calls.some((call) => kindOf(call.move) === Kind.redeal) ? [] : calls;
    this.#prices = Prices.under(options);
    this.#calls = this.#plays.map((_, seat) =>
      bids.flatMap((call, at) =>
        call.seat === seat ? [{ turn: turnAfter(options, bids.slice(0, at), seat), move: call.move }] : [],
      ),
    );
    this.#called = calledCard(beforeTricks);
    const wanted = wantedCards(beforeTricks.trump);
    this.#wanted = wanted.includes(this.#called) ? wanted.slice(0, wanted.indexOf(this.#called)) : wanted;

    const state = copyState(beforeTricks);
    for (const move of view.tricks.flatMap((trick) => trick.plays)) {
      const past = this.#plays[state.toMove];
      past.push({ state: copyState(state), memory: copyMemory(this.memory), move, since: emptySet() });
      for (const { since } of past) addCard(since, cardPlayed(move));
      playAndRemember(state, this.memory, move);
    }
  }

  /** The chance of all that the seat did, if it now holds these cards. Only a declarer has discards and a kitty. */
  chanceOf(seat: Seat, hands: readonly number[], discards: Card[], kitty: readonly Card[]): number {
    const at = seat * SET_SIZE;
    const plays = this.#plays[seat];
    const hand = this.#hand;
    let chance = 1;
    for (const { state, memory, move, since } of plays) {
      for (let suit = 0; suit < SET_SIZE; suit++) state.hands[at + suit] = hands[at + suit] | since[suit];
      state.discards = discards;
      chance *= chanceOfPlay(state, memory, move);
    }
    for (let suit = 0; suit < SET_SIZE; suit++)
      hand[suit] = hands[at + suit] | (plays.length > 0 ? plays[0].since[suit] : 0);
    if (seat === this.view.declarer) {
      chance *= this.#chanceOfExchange(hand, discards);
      for (const card of kitty) removeCard(hand, card);
    }
    for (const { turn, move } of this.#calls[seat]) chance *= this.#chanceOfCall(hand, turn, move);
    return chance;
  }

  #chanceOfCall(hand: CardSet, turn: Turn, move: Move): number {
    let made = -Infinity;
    let rival = -Infinity;
    for (const trump of trumpsUnder(turn.options)) {
      const margin = marginToBid(this.#prices, turn, hand, 0, trump);
      if (move !== PASS && trump === trumpOf(move)) made = margin;
      else rival = Math.max(rival, margin);
    }
    if (move === PASS) return ODD_CALL + soften(-rival);
    // The floor slopes, so that even an odd bid says something about the suit.
    const odd = (ODD_CALL / 4) * Math.exp(Math.min(0, made) / 2);
    return odd + (turn.mayPass ? soften(made) : 1) * soften(made - rival);
  }

  /** Puts the discards back into the hand as it goes. */
  #chanceOfExchange(hand: CardSet, discards: readonly Card[]): number {
    const { options, trump, friendCall } = this.beforeTricks;
    for (const card of discards) addCard(hand, card);
    if (friendCall === NO_MOVE) return 1;
    let chance = 1;
    if (this.#called !== NO_CARD || kindOf(friendCall) === Kind.friendNone) {
      for (const card of this.#wanted) if (!hasCard(hand, card)) chance *= ODD_FRIEND;
    }
    if (this.#called !== NO_CARD && hasCard(hand, this.#called)) chance *= ODD_FRIEND / 4;

    let keptOdds = 0;
    const oddsOf = (card: Card): number => {
      const worth = keepingWorth(options, hand, trump, card);
      return worth < WINNER ? Math.exp(-worth / DISCARD_BLUR) : ODD_DISCARD / worth;
    };
    for (let suit = 0; suit < JOKER_SUIT; suit++) {
      for (let ranks = hand[suit]; ranks !== 0; ranks &= ranks - 1) {
        if (!discards.includes(cardOf(suit, lowest(ranks)))) keptOdds += oddsOf(cardOf(suit, lowest(ranks)));
      }
    }
    // The discards are drawn in the order in which they are listed, each in proportion to its odds.
    for (let index = discards.length - 1; index >= 0; index--) {
      const odds = oddsOf(discards[index]);
      keptOdds += odds;
      chance *= odds / keptOdds;
    }
    return chance;
  }
}
