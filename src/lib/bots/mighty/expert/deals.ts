import { NOBODY, type Seat } from '$lib/games/game';
import { NO_CARD, SET_SIZE, addCard, cardsIn, emptySet, hasCard, removeCard, type Card } from '$lib/games/mighty/cards';
import { FACE_DOWN, OUT_OF_PLAY, PLACES, isPoolShared, knowledgeOf } from '$lib/games/mighty/knowledge';
import { FRIEND_FIRST, FRIEND_LAST } from '$lib/games/mighty/moves';
import { sampleState } from '$lib/games/mighty/sample';
import { copyState, holderOf, isOut, seatsAt, type State } from '$lib/games/mighty/state';
import { cardsPlayedBy, playersOf, type View } from '$lib/games/mighty/view';
import { pick, shuffled, type Random } from '$lib/core/random';
import { calledCard, type Memory } from './cards/memory';
import { SELF, STRANGERS, type Character, type Temper } from './characters';
import { Evidence, type Guess } from './evidence';

/** Swaps that are tried before the first sample, and between two. They cost far less while no card has been played. */
const WARM_UP = 500;
const SWAPS_A_ROUND = { opening: 36, playing: 12 };
/** How many rivals' example it takes to weigh as much as a seat's being any character at all. */
const INDIVIDUALITY = 2;
/** In a temper's blurs. */
const WORST_ERROR = 3;
const FINE = 2 ** 30;

/** The same cards as they lay at the first lead. */
function rewound(state: State, view: View): State {
  const first = copyState(state);
  if (state.played === 0) return first;
  for (const seat of playersOf(view)) {
    for (const card of cardsPlayedBy(view, seat)) addCard(first.hands, card, seat * SET_SIZE);
  }
  const isSecret = calledCard(state) !== NO_CARD || [FRIEND_FIRST, FRIEND_LAST].includes(state.friendCall);
  first.points.fill(0);
  return Object.assign(first, { toMove: state.declarer, played: 0, trick: 0, place: 0, friendRevealed: !isSecret });
}

function misjudging(temper: Temper, random: Random): Temper {
  const error = (random(201) + random(201) - 200) / 200;
  return { ...temper, hope: temper.hope + WORST_ERROR * temper.blur * error };
}

/** Where a sampled state has each card that is not yet played. */
function pilesOf(state: State, view: View, unseen: readonly Card[]): number[] {
  const piles = Array.from({ length: PLACES * SET_SIZE }, (_, at) => state.hands.at(at) ?? 0);
  const faceDown = view.declarer === null || view.phase === 'kill' ? state.kitty : state.discards;
  for (const card of state.phase === 'draft' ? state.deal.order.slice(-1) : faceDown) {
    addCard(piles, card, FACE_DOWN * SET_SIZE);
  }
  for (const card of unseen) {
    if (holderOf(state, card) !== NOBODY || hasCard(piles, card, FACE_DOWN * SET_SIZE)) continue;
    // It lies before a dead seat, or was never drafted.
    const place = state.layout.drafts ? OUT_OF_PLAY : state.deal.hands.findIndex((hand) => hand.includes(card));
    addCard(piles, card, place * SET_SIZE);
  }
  return piles;
}

/**
 * Deals that fit a view, and characters for the other seats, each about as often as it explains the bids, the friend
 * call and the play so far. It walks from one to the next by small changes, and takes or refuses each by the Metropolis rule.
 */
export class Deals {
  /** The present deal. Copy it before playing on. */
  readonly state: State;
  readonly memory: Memory;
  /** By seat. */
  readonly characters: Character[];
  /** By seat: its temper, with this deal's misjudgement in its hope. */
  tempers: Temper[];
  readonly #evidence: Evidence;
  readonly #guess: Guess;
  /** The unseen cards, where each lies now, and a bit for each place where it may. */
  readonly #cards: Card[];
  readonly #places: number[];
  readonly #allowed: number[];
  readonly #swaps: number;
  readonly #rivals: Seat[];
  /** By place: the seat whose moves depend on its cards. */
  readonly #owners: Seat[];
  /** By seat: how well the guess explains its moves before the first lead, and its cards. */
  readonly #openings: number[];
  readonly #plays: number[];

  constructor(
    private readonly view: View,
    private readonly random: Random,
  ) {
    const state = (this.state = sampleState(view, random));
    const { places } = knowledgeOf(view);
    const seats = seatsAt(state.layout);
    const evidence = (this.#evidence = new Evidence(view, rewound(state, view)));
    this.#swaps = state.played === 0 ? SWAPS_A_ROUND.opening : SWAPS_A_ROUND.playing;
    this.memory = evidence.memory;
    this.characters = seats.map((seat) => (seat === view.seat ? SELF : pick(STRANGERS, random)));
    this.tempers = this.characters.map(({ temper }) => temper);
    this.#cards = [...places.keys()];
    this.#allowed = [...places.values()];
    const piles = pilesOf(state, view, this.#cards);
    const guess = (this.#guess = { piles, late: emptySet(), discards: [...state.discards] });
    const everyPlace = seatsAt({ seats: PLACES });
    this.#places = this.#cards.map((card) => everyPlace.findIndex((place) => hasCard(piles, card, place * SET_SIZE)));
    const rivals = (this.#rivals = seats.filter(
      (seat) => seat !== view.seat && (view.phase === 'kill' || !isOut(state, seat)),
    ));
    this.#owners = everyPlace
      .map((place) => (place === FACE_DOWN && view.discardCount > 0 ? state.declarer : place))
      .map((seat) => (rivals.includes(seat) ? seat : NOBODY));
    for (const seat of view.declarer === null || view.phase === 'kill' ? [] : rivals) {
      const held = shuffled(cardsIn(evidence.cardsOf(seat, guess)), random);
      for (const card of held.slice(state.layout.dealtHand)) addCard(guess.late, card);
    }
    this.#openings = seats.map((seat) => (rivals.includes(seat) ? this.#opening(seat) : 1));
    this.#plays = seats.map((seat) => (rivals.includes(seat) ? this.#play(seat, 0) : 1));
    for (let tried = 0; tried < WARM_UP; tried += this.#swaps) this.#walk();
    this.next();
  }

  next(): void {
    this.#walk();
    const { state, view, random } = this;
    const { piles, discards } = this.#guess;
    const pile = (place: number): Card[] => cardsIn(piles, place * SET_SIZE);
    for (let at = 0; at < state.hands.length; at++) state.hands[at] = isOut(state, (at / SET_SIZE) | 0) ? 0 : piles[at];
    if (view.discardCount > 0) state.discards = discards;
    else if (view.declarer === null || view.phase === 'kill') state.kitty = pile(FACE_DOWN);
    if (view.declarer === null) this.tempers = this.characters.map(({ temper }) => misjudging(temper, random));

    if (state.phase === 'draft') {
      const drawn = state.deal.order.slice(0, 2 * view.takes.length + 1);
      const stock = shuffled(pile(OUT_OF_PLAY), random).slice(0, state.layout.deck.length - drawn.length - 1);
      state.deal = { ...state.deal, order: [...drawn, ...stock, ...state.kitty] };
    } else if (state.layout.kills > 0 && !isPoolShared(view)) {
      const hands = state.deal.hands.map((_, seat) => pile(seat));
      state.deal = { ...state.deal, hands, kitty: pile(FACE_DOWN), order: shuffled(state.layout.deck, random) };
    }
    if (calledCard(state) === NO_CARD || state.friendRevealed) return;
    const holder = holderOf(state, calledCard(state));
    state.friend = holder === state.declarer ? NOBODY : holder;
  }

  #walk(): void {
    const { random, view } = this;
    for (let step = 0; step < this.#swaps; step++)
      this.#trySwap(random(this.#cards.length), random(this.#cards.length));
    const seat = pick(this.#rivals, random);
    this.#tryCharacter(seat);
    if (isPoolShared(view) && seat !== view.declarer) this.#tryOtherLateCard(seat);
    if (this.#owners[FACE_DOWN] !== NOBODY) this.#tryOtherLateCard(this.#owners[FACE_DOWN]);
  }

  #opening(seat: Seat): number {
    return seat === NOBODY ? 1 : this.#evidence.chanceOfOpening(seat, this.characters[seat].temper, this.#guess);
  }

  #play(seat: Seat, floor: number): number {
    return seat === NOBODY ? 1 : this.#evidence.chanceOfPlays(seat, this.characters[seat], this.#guess, floor);
  }

  /** The chance that a change must reach to be taken, drawn beforehand so that a hopeless one can be given up early. */
  #hurdle(chances: readonly number[], first: Seat, second: Seat): number {
    const present = (first === NOBODY ? 1 : chances[first]) * (second === NOBODY ? 1 : chances[second]);
    return (present * (1 + this.random(FINE))) / FINE;
  }

  /** Judges a change that touches these seats in two stages, the cheap one first, and notes it if it is taken. */
  #takes(first: Seat, second: Seat, changesPlay: boolean): boolean {
    const firstOpening = this.#opening(first);
    const secondOpening = this.#opening(second);
    if (firstOpening * secondOpening < this.#hurdle(this.#openings, first, second)) return false;
    if (changesPlay) {
      const hurdle = this.#hurdle(this.#plays, first, second);
      const firstPlay = this.#play(first, hurdle);
      const secondPlay = firstPlay === 0 ? 0 : this.#play(second, hurdle / firstPlay);
      if (secondPlay === 0) return false;
      if (first !== NOBODY) this.#plays[first] = firstPlay;
      if (second !== NOBODY) this.#plays[second] = secondPlay;
    }
    if (first !== NOBODY) this.#openings[first] = firstOpening;
    if (second !== NOBODY) this.#openings[second] = secondOpening;
    return true;
  }

  #replace(place: number, old: Card, card: Card): void {
    const { piles, discards } = this.#guess;
    removeCard(piles, old, place * SET_SIZE);
    addCard(piles, card, place * SET_SIZE);
    if (place === FACE_DOWN && discards.length > 0) discards[discards.indexOf(old)] = card;
  }

  /** If just one of the two is a late card, makes it the other. */
  #swapLateness(one: Card, other: Card): boolean {
    const { late } = this.#guess;
    if (hasCard(late, one) === hasCard(late, other)) return false;
    late[one >> 4] ^= 1 << (one & 15);
    late[other >> 4] ^= 1 << (other & 15);
    return true;
  }

  #swap(one: number, other: number): void {
    const cards = this.#cards;
    const places = this.#places;
    const here = places[one];
    const there = places[other];
    this.#replace(here, cards[one], cards[other]);
    this.#replace(there, cards[other], cards[one]);
    if (this.#owners[here] !== this.#owners[there]) this.#swapLateness(cards[one], cards[other]);
    places[one] = there;
    places[other] = here;
  }

  #trySwap(one: number, other: number): void {
    const here = this.#places[one];
    const there = this.#places[other];
    if (here === there || ((this.#allowed[one] >> there) & (this.#allowed[other] >> here) & 1) === 0) return;
    const first = this.#owners[here];
    const second = this.#owners[there] === first ? NOBODY : this.#owners[there];
    this.#swap(one, other);
    if (!this.#takes(first, second, this.state.played > 0)) this.#swap(one, other);
  }

  /** People at one table tend to play alike, so the new character is often another rival's. */
  #tryCharacter(seat: Seat): void {
    const others = this.#rivals.filter((rival) => rival !== seat);
    const model = others.at(this.random(others.length + INDIVIDUALITY));
    const character = model === undefined ? pick(STRANGERS, this.random) : this.characters[model];
    const old = this.characters[seat];
    if (character === old) return;
    this.characters[seat] = character;
    if (!this.#takes(seat, NOBODY, true)) this.characters[seat] = old;
  }

  /** The seat bid without some of its cards, and nobody else knows which. */
  #tryOtherLateCard(seat: Seat): void {
    const held = cardsIn(this.#evidence.cardsOf(seat, this.#guess));
    const one = pick(held, this.random);
    const other = pick(held, this.random);
    if (this.#swapLateness(one, other) && !this.#takes(seat, NOBODY, false)) this.#swapLateness(one, other);
  }
}
