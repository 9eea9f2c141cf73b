import { NOBODY } from '$lib/games/game';
import { NO_CARD, SET_SIZE, addCard, cardsIn, type Card } from '$lib/games/mighty/cards';
import { FACE_DOWN, OUT_OF_PLAY, isPoolShared } from '$lib/games/mighty/knowledge';
import { FRIEND_FIRST, FRIEND_LAST } from '$lib/games/mighty/moves';
import { sampleState } from '$lib/games/mighty/sample';
import { copyState, holderOf, isOut, type State } from '$lib/games/mighty/state';
import { cardsPlayedBy, playersOf, type View } from '$lib/games/mighty/view';
import { shuffled, type Random } from '$lib/core/random';
import { calledCard, type Memory } from './cards/memory';
import type { Character, Temper } from './characters';
import { Evidence } from './evidence';
import { Walk } from './walk';

/** A walk gives at least this many deals, to pay for its warm-up. */
const SHORTEST_WALK = 24;
/** In a temper's blurs. */
const WORST_ERROR = 3;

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

/** Deals that fit a view, and characters for the other seats, each about as often as it explains what they have done. */
export class Deals {
  /** The present deal, or before the first any that fits the view. Copy it before playing on. */
  readonly state: State;
  readonly memory: Memory;
  /** By seat. */
  readonly characters: Character[];
  /** By seat: its temper, with this deal's misjudgement in its hope. */
  tempers: Temper[] = [];
  readonly #walk: Walk;
  /** How many deals the present walk has given. */
  #given = 0;

  constructor(
    private readonly view: View,
    private readonly random: Random,
  ) {
    this.state = sampleState(view, random);
    const evidence = new Evidence(view, rewound(this.state, view));
    this.memory = evidence.memory;
    this.#walk = new Walk(view, this.state, evidence, random);
    this.characters = this.#walk.characters;
  }

  /** A walk can stay with one explanation for thousands of steps, so only a new one shows what else is likely. */
  beginBatch(): void {
    if (this.#given >= SHORTEST_WALK) this.#given = 0;
  }

  next(): void {
    if (this.#given++ === 0) this.#walk.restart();
    this.#walk.stride();
    const { state, view, random } = this;
    const { piles } = this.#walk.guess;
    const pile = (place: number): Card[] => cardsIn(piles, place * SET_SIZE);
    for (let at = 0; at < state.hands.length; at++) state.hands[at] = isOut(state, (at / SET_SIZE) | 0) ? 0 : piles[at];
    if (view.discardCount > 0) state.discards = [...view.discards, ...pile(FACE_DOWN)];
    else if (view.declarer === null || view.phase === 'kill') state.kitty = pile(FACE_DOWN);
    this.tempers = this.characters.map(({ temper }, seat) =>
      view.declarer === null && seat !== view.seat ? misjudging(temper, random) : temper,
    );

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
}
