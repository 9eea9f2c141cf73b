import { NOBODY, type Seat } from '$lib/games/game';
import {
  SET_SIZE,
  addCard,
  cardOf,
  cardsIn,
  emptySet,
  hasCard,
  isJoker,
  removeCard,
  suitOf,
} from '$lib/games/mighty/cards';
import type { Card } from '$lib/games/mighty/cards';
import { FACE_DOWN, PLACES, isPoolShared, knowledgeOf, type Knowledge } from '$lib/games/mighty/knowledge';
import { dealUnseen } from '$lib/games/mighty/sample';
import { isOut, seatsAt, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { pick, shuffled, type Random } from '$lib/core/random';
import { calledCard } from './cards/memory';
import { SELF, STRANGERS, type Character } from './characters';
import type { Evidence, Guess } from './evidence';
import { COUNT, lowest } from './ranks';

/** A round is this many tries at a swap, and one at each other kind of change. */
const SWAPS_A_ROUND = 6;
/** Rounds between two samples, and in a restart. They cost far less while no played card has to be explained. */
const STRIDE = { opening: 3, playing: 2 };
const WARM_UP = { opening: 20, playing: 12 };
/** How much of the evidence counts when a warm-up begins. */
const FIRST_WEIGHT = 0.3;
/** How many times as often as a plain card these are picked to move, since most depends on where they lie. */
const IMPORTANCE = { called: 6, master: 3, trump: 2 };
/** How many rivals' example it takes to weigh as much as a seat's being any character at all. */
const INDIVIDUALITY = 2;
const FINE = 2 ** 30;
/** By seat, for the change that is being judged. */
const newOpenings = new Float64Array(PLACES);
const newPlays = new Float64Array(PLACES);

function importanceOf(state: State, card: Card): number {
  if (state.played === 0) return 1;
  if (card === calledCard(state)) return IMPORTANCE.called;
  if (card === state.mighty || isJoker(card)) return IMPORTANCE.master;
  return suitOf(card) === state.trump ? IMPORTANCE.trump : 1;
}

/** A guess at the unseen cards and the rivals' characters. It moves by small changes, under the Metropolis rule. */
export class Walk {
  readonly guess: Guess = { piles: new Array(PLACES * SET_SIZE).fill(0), late: emptySet() };
  /** By seat. */
  readonly characters: Character[];
  readonly #knowledge: Knowledge;
  readonly #unseen: Card[];
  /** The same, each as often as it is important. */
  readonly #tickets: Card[];
  /** By card: where it lies now, and a bit for each place where it may. */
  readonly #places: number[];
  readonly #allowed: number[];
  readonly #rivals: Seat[];
  /** By place: the rival whose calls depend on its cards. */
  readonly #owners: Seat[];
  /** By seat: how well the guess explains its moves before the first lead, and its cards. */
  readonly #openings: number[];
  readonly #plays: number[];
  /** How much of each kind of evidence counts, from 0 to 1. */
  #openingWeight = 1;
  #playWeight = 0;

  /** `state` is any that fits the view. Call `restart` before anything else. */
  constructor(
    private readonly view: View,
    private readonly state: State,
    private readonly evidence: Evidence,
    private readonly random: Random,
  ) {
    const seats = seatsAt(state.layout);
    const { places } = (this.#knowledge = knowledgeOf(view));
    this.#unseen = [...places.keys()];
    this.#tickets = this.#unseen.flatMap((card) => new Array<Card>(importanceOf(state, card)).fill(card));
    this.#allowed = Array.from({ length: Math.max(...this.#unseen) + 1 }, (_, card) => places.get(card) ?? 0);
    this.#places = this.#allowed.map(() => 0);
    this.#rivals = seats.filter((seat) => seat !== view.seat && (view.phase === 'kill' || !isOut(state, seat)));
    this.#owners = seatsAt({ seats: PLACES })
      .map((place) => (place === FACE_DOWN && view.discardCount > 0 ? state.declarer : place))
      .map((seat) => (this.#rivals.includes(seat) ? seat : NOBODY));
    this.characters = seats.map(() => SELF);
    this.#openings = seats.map(() => 1);
    this.#plays = seats.map(() => 1);
  }

  /**
   * Forgets the guess and finds another. The evidence is let in little by little, and the cheap kind first:
   * all at once, it would hold the walk at the first deal that explains anything.
   */
  restart(): void {
    this.#guessBlindly();
    this.#playWeight = 0;
    for (const seat of this.#rivals) this.#openings[seat] = this.#opening(seat);
    for (let round = 1; round <= WARM_UP.opening; round++) {
      this.#openingWeight = Math.min(1, FIRST_WEIGHT + round / WARM_UP.opening);
      this.#round();
    }
    if (this.state.played === 0) return;
    for (const seat of this.#rivals) this.#plays[seat] = this.#play(seat, 0);
    for (let round = 1; round <= WARM_UP.playing; round++) {
      this.#playWeight = Math.min(1, FIRST_WEIGHT + round / WARM_UP.playing);
      this.#round();
    }
  }

  /** Goes far enough for the next sample. */
  stride(): void {
    for (let round = this.state.played === 0 ? STRIDE.opening : STRIDE.playing; round > 0; round--) this.#round();
  }

  #guessBlindly(): void {
    const { view, random, guess } = this;
    guess.piles.fill(0);
    guess.late.fill(0);
    dealUnseen(this.#knowledge, random).forEach((cards, place) => {
      for (const card of place === view.seat ? view.hand : cards) addCard(guess.piles, card, place * SET_SIZE);
      for (const card of cards) this.#places[card] = place;
    });
    for (const seat of this.#rivals) {
      this.characters[seat] = pick(STRANGERS, random);
      if (view.declarer === null || view.phase === 'kill') continue;
      const held = shuffled(cardsIn(this.evidence.cardsOf(seat, guess)), random);
      for (const card of held.slice(this.state.layout.dealtHand)) addCard(guess.late, card);
    }
  }

  #round(): void {
    const { random, view } = this;
    const unseen = this.#unseen;
    for (let step = 0; step < SWAPS_A_ROUND; step++) this.#trySwap(pick(this.#tickets, random), pick(unseen, random));
    this.#tryRotation(pick(unseen, random), pick(unseen, random), pick(unseen, random));
    const seat = pick(this.#rivals, random);
    this.#tryCharacter(seat);
    if (isPoolShared(view) && seat !== view.declarer) this.#tryOtherLateCard(seat);
    if (this.#owners[FACE_DOWN] !== NOBODY) this.#tryOtherLateCard(this.#owners[FACE_DOWN]);
  }

  #opening(seat: Seat): number {
    return this.evidence.chanceOfOpening(seat, this.characters[seat].temper, this.guess);
  }

  #play(seat: Seat, floor: number): number {
    return this.evidence.chanceOfPlays(seat, this.characters[seat], this.guess, floor);
  }

  /** The chance that a change must reach to be taken, drawn beforehand so that a hopeless one can be given up early. */
  #hurdle(chances: readonly number[], seats: number, weight: number): number {
    const luck = (1 + this.random(FINE)) / FINE;
    let hurdle = weight === 1 ? luck : luck ** (1 / weight);
    for (let left = seats; left !== 0; left &= left - 1) hurdle *= chances[lowest(left)];
    return hurdle;
  }

  /**
   * Judges a change in two stages, the cheap one first, and notes it if it is taken. The arguments have a bit for
   * each rival whose opening it bears on, and for each whose play.
   */
  #takes(openers: number, players: number): boolean {
    let hurdle = this.#hurdle(this.#openings, openers, this.#openingWeight);
    for (let left = openers; left !== 0; left &= left - 1) {
      newOpenings[lowest(left)] = this.#opening(lowest(left));
      hurdle /= newOpenings[lowest(left)];
    }
    if (hurdle > 1) return false;
    if (this.#playWeight > 0 && players !== 0) {
      hurdle = this.#hurdle(this.#plays, players, this.#playWeight);
      for (let left = players; left !== 0; left &= left - 1) {
        const chance = (newPlays[lowest(left)] = this.#play(lowest(left), hurdle));
        if (chance < hurdle) return false;
        hurdle /= chance;
      }
      for (let left = players; left !== 0; left &= left - 1) this.#plays[lowest(left)] = newPlays[lowest(left)];
    }
    for (let left = openers; left !== 0; left &= left - 1) this.#openings[lowest(left)] = newOpenings[lowest(left)];
    return true;
  }

  /** Judges a change to the cards in the places that have a bit here. */
  #takesIn(places: number): boolean {
    let owners = 0;
    for (let left = places; left !== 0; left &= left - 1) {
      const owner = this.#owners[lowest(left)];
      if (owner !== NOBODY) owners |= 1 << owner;
    }
    return this.#takes(owners, owners & places);
  }

  #mayLieWith(card: Card, other: Card): boolean {
    return ((this.#allowed[card] >> this.#places[other]) & 1) === 1;
  }

  #move(card: Card, place: number): void {
    removeCard(this.guess.piles, card, this.#places[card] * SET_SIZE);
    addCard(this.guess.piles, card, place * SET_SIZE);
    this.#places[card] = place;
  }

  /** If just one of the two is a late card, makes it the other. */
  #swapLateness(one: Card, other: Card): boolean {
    const { late } = this.guess;
    if (hasCard(late, one) === hasCard(late, other)) return false;
    late[one >> 4] ^= 1 << (one & 15);
    late[other >> 4] ^= 1 << (other & 15);
    return true;
  }

  #swap(one: Card, other: Card): void {
    const here = this.#places[one];
    const there = this.#places[other];
    this.#move(one, there);
    this.#move(other, here);
    if (this.#owners[here] !== this.#owners[there]) this.#swapLateness(one, other);
  }

  #maySwap(one: Card, other: Card): boolean {
    return this.#mayLieWith(one, other) && this.#mayLieWith(other, one);
  }

  #anyCardIn(place: number): Card {
    const { piles } = this.guess;
    let skip = this.random(this.#knowledge.sizes[place]);
    let suit = 0;
    while (skip >= COUNT[piles[place * SET_SIZE + suit]]) skip -= COUNT[piles[place * SET_SIZE + suit++]];
    let ranks = piles[place * SET_SIZE + suit];
    while (skip-- > 0) ranks &= ranks - 1;
    return cardOf(suit, lowest(ranks));
  }

  /** Judging two hands costs the same however much they have changed, so a second pair often goes along. */
  #trySwap(one: Card, other: Card): void {
    const here = this.#places[one];
    const there = this.#places[other];
    if (here === there || !this.#maySwap(one, other)) return;
    const mate = this.#anyCardIn(here);
    const otherMate = this.#anyCardIn(there);
    const isDouble = mate !== one && otherMate !== other && this.#maySwap(mate, otherMate);
    this.#swap(one, other);
    if (isDouble) this.#swap(mate, otherMate);
    if (this.#takesIn((1 << here) | (1 << there))) return;
    this.#swap(one, other);
    if (isDouble) this.#swap(mate, otherMate);
  }

  /** Each card goes where the next lies. Only voids make this needed: they can leave deals that no swaps lead between. */
  #tryRotation(first: Card, second: Card, third: Card): void {
    const places = (1 << this.#places[first]) | (1 << this.#places[second]) | (1 << this.#places[third]);
    const fits = this.#mayLieWith(first, second) && this.#mayLieWith(second, third) && this.#mayLieWith(third, first);
    const isFree = (this.#allowed[first] & this.#allowed[second] & this.#allowed[third] & places) === places;
    if (COUNT[places] < 3 || !fits || isFree) return;
    this.#swap(first, second);
    this.#swap(second, third);
    if (this.#takesIn(places)) return;
    this.#swap(second, third);
    this.#swap(first, second);
  }

  /** People at one table tend to play alike, so the new character is often another rival's. */
  #tryCharacter(seat: Seat): void {
    const rivals = this.#rivals;
    const drawn = this.random(rivals.length - 1 + INDIVIDUALITY);
    const model = rivals.at(drawn < rivals.indexOf(seat) ? drawn : drawn + 1);
    const character = model === undefined ? pick(STRANGERS, this.random) : this.characters[model];
    const old = this.characters[seat];
    if (character === old) return;
    this.characters[seat] = character;
    if (!this.#takes(1 << seat, 1 << seat)) this.characters[seat] = old;
  }

  /** The seat bid without some of its cards, and nobody else knows which. */
  #tryOtherLateCard(seat: Seat): void {
    const held = cardsIn(this.evidence.cardsOf(seat, this.guess));
    const one = pick(held, this.random);
    const other = pick(held, this.random);
    if (this.#swapLateness(one, other) && !this.#takes(1 << seat, 0)) this.#swapLateness(one, other);
  }
}
