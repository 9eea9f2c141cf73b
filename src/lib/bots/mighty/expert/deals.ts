import { NOBODY, type Seat } from '$lib/games/game';
import { KITTY_SIZE, NO_CARD, SEATS, SET_SIZE, addCard, hasCard, removeCard, type Card } from '$lib/games/mighty/cards';
import { FACE_DOWN, knowledgeOf } from '$lib/games/mighty/knowledge';
import { cardsPlayedBy } from '$lib/games/mighty/view';
import { FRIEND_FIRST } from '$lib/games/mighty/moves';
import { sampleState } from '$lib/games/mighty/sample';
import { copyState, handOf, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import type { Random } from '$lib/core/random';
import { Evidence } from './evidence';
import { calledCard, type Memory } from './memory';

/** Swaps that are tried before the first sample, and between two samples. */
const WARM_UP = 500;
const STRIDE = 16;
const FINE = 2 ** 30;

/** The same cards as they lay at the first lead. */
function rewound(state: State, view: View): State {
  const first = copyState(state);
  if (state.played === 0) return first;
  for (let seat = 0; seat < SEATS; seat++) {
    for (const card of cardsPlayedBy(view, seat)) addCard(first.hands, card, seat * SET_SIZE);
  }
  const called = calledCard(state);
  const isTold = called !== NO_CARD || state.friendCall === FRIEND_FIRST;
  return Object.assign(first, { toMove: state.declarer, played: 0, trick: 0, place: 0, friendRevealed: !isTold });
}

/**
 * Deals that fit a view, each about as often as it explains the bids, the friend call and the play so far. It walks
 * from deal to deal by swapping two unseen cards, and takes or refuses each swap by the Metropolis rule.
 */
export class Deals {
  /** The present deal. Copy it before playing on. */
  readonly state: State & { kitty: Card[]; discards: Card[] };
  readonly memory: Memory;
  readonly #evidence: Evidence;
  /** The unseen cards, where each lies now, and a bit for each place where it may. */
  readonly #cards: Card[];
  readonly #places: number[];
  readonly #allowed: number[];
  /** How well each seat's cards explain its moves. */
  readonly #chances: number[];
  /** The cards that the declarer has played, any of which may have come from the kitty. */
  readonly #shown: Card[];

  constructor(
    private readonly view: View,
    private readonly random: Random,
  ) {
    const sampled = sampleState(view, random);
    const state = (this.state = Object.assign(sampled, { kitty: [...sampled.kitty], discards: [...sampled.discards] }));
    const { places } = knowledgeOf(view);
    this.#evidence = new Evidence(view, rewound(state, view));
    this.memory = this.#evidence.memory;
    this.#cards = [...places.keys()];
    this.#allowed = [...places.values()];
    this.#places = this.#cards.map((card) => this.#holderOf(card));
    this.#chances = Array.from({ length: SEATS }, (_, seat) => this.#chanceOf(seat));
    this.#shown = view.declarer === null ? [] : cardsPlayedBy(view, view.declarer);
    this.#walk(WARM_UP);
  }

  next(): void {
    this.#walk(STRIDE);
  }

  #walk(steps: number): void {
    const { state, view } = this;
    for (let step = 0; step < steps; step++) {
      if (step % STRIDE === 0 && view.declarer !== null && view.declarer !== view.seat) this.#tryOtherKitty();
      this.#trySwap(this.random(this.#cards.length), this.random(this.#cards.length));
    }
    const called = calledCard(state);
    if (called === NO_CARD || state.friendRevealed) return;
    const holder = this.#holderOf(called);
    state.friend = holder === FACE_DOWN || holder === state.declarer ? NOBODY : holder;
  }

  #holderOf(card: Card): number {
    for (let seat = 0; seat < SEATS; seat++) if (hasCard(this.state.hands, card, seat * SET_SIZE)) return seat;
    return FACE_DOWN;
  }

  /** The seat whose moves depend on the cards in this place. */
  #ownerOf(place: number): Seat {
    return place === FACE_DOWN ? (this.view.declarer ?? NOBODY) : place;
  }

  #chanceOf(seat: Seat): number {
    const { hands, discards, kitty } = this.state;
    return seat === NOBODY || seat === this.view.seat ? 1 : this.#evidence.chanceOf(seat, hands, discards, kitty);
  }

  #accepts(after: number, before: number): boolean {
    return after >= before || this.random(FINE) * before < after * FINE;
  }

  #replace(place: number, old: Card, card: Card, leavesOwner: boolean): void {
    const { hands, discards, kitty } = this.state;
    if (place !== FACE_DOWN) {
      removeCard(hands, old, place * SET_SIZE);
      addCard(hands, card, place * SET_SIZE);
    } else if (discards.includes(old)) discards[discards.indexOf(old)] = card;
    const mayHoldKitty = place === FACE_DOWN || place === this.view.declarer;
    if (mayHoldKitty && leavesOwner && kitty.includes(old)) kitty[kitty.indexOf(old)] = card;
  }

  #swap(one: number, other: number): void {
    const [cards, places] = [this.#cards, this.#places];
    const here = places[one];
    const there = places[other];
    const changesOwner = this.#ownerOf(here) !== this.#ownerOf(there);
    this.#replace(here, cards[one], cards[other], changesOwner);
    this.#replace(there, cards[other], cards[one], changesOwner);
    places[one] = there;
    places[other] = here;
  }

  #trySwap(one: number, other: number): void {
    const here = this.#places[one];
    const there = this.#places[other];
    if (here === there || ((this.#allowed[one] >> there) & (this.#allowed[other] >> here) & 1) === 0) return;
    const first = this.#ownerOf(here);
    const second = this.#ownerOf(there) === first ? NOBODY : this.#ownerOf(there);
    const chances = this.#chances;
    const before = (first === NOBODY ? 1 : chances[first]) * (second === NOBODY ? 1 : chances[second]);
    this.#swap(one, other);
    const firstChance = this.#chanceOf(first);
    const secondChance = this.#chanceOf(second);
    if (!this.#accepts(firstChance * secondChance, before)) return this.#swap(one, other);
    if (first !== NOBODY) chances[first] = firstChance;
    if (second !== NOBODY) chances[second] = secondChance;
  }

  /** The declarer bid without three of its thirteen cards, and nobody else knows which. */
  #tryOtherKitty(): void {
    const { declarer, kitty, discards } = this.state;
    const thirteen = [...handOf(this.state, declarer), ...discards, ...this.#shown];
    const card = thirteen[this.random(thirteen.length)];
    if (kitty.includes(card)) return;
    const slot = this.random(KITTY_SIZE);
    const old = kitty[slot];
    kitty[slot] = card;
    const chance = this.#chanceOf(declarer);
    if (this.#accepts(chance, this.#chances[declarer])) this.#chances[declarer] = chance;
    else kitty[slot] = old;
  }
}
