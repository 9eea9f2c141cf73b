import { NOBODY, type Viewer } from '$lib/games/game';
import { SET_SIZE, addCard, type Card } from '$lib/games/mighty/cards';
import { Kind, TAKE_BLIND, argumentOf, kindOf } from '$lib/games/mighty/moves';
import { handOf, holderOf, isOut, seatsAt, type State } from '$lib/games/mighty/state';
import { shuffled, type Random } from '../../src/lib/core/random';

/** The cards whose place the viewer has been shown, or that are on the table. */
function shownTo(state: State, viewer: Viewer): Card[] {
  const { deal, phase, layout, takes } = state;
  const inHands = seatsAt(layout).flatMap((seat) => handOf(state, seat));
  const exchanged = !['draft', 'throwIn', 'runPoll', 'auction', 'kill', 'thrownIn'].includes(phase);
  const inPlay = [...deal.hands.flat(), ...state.received.flat(), ...state.kitty];
  const played = exchanged ? inPlay.filter((card) => !inHands.includes(card) && !state.discards.includes(card)) : [];
  if (viewer === null) return played;
  const ownTurns = layout.drafts ? [...takes.keys()].filter((turn) => (deal.dealer + turn) % 2 === viewer) : [];
  return [
    ...played,
    ...handOf(state, viewer),
    ...(exchanged && viewer === state.declarer ? state.discards : []),
    ...ownTurns.filter((turn) => takes[turn] === TAKE_BLIND).map((turn) => deal.order[2 * turn]),
    ...(phase === 'draft' && viewer === state.toMove ? [deal.order[2 * takes.length]] : []),
  ];
}

/** Deals again, in place, every card that the viewer cannot see: each takes another's place wherever it stands. */
export function moveHiddenCards(state: State, viewer: Viewer, random: Random) {
  const shown = shownTo(state, viewer);
  const hidden = state.layout.deck.filter((card) => !shown.includes(card));
  const others = shuffled(hidden, random);
  const moved = (cards: readonly Card[]) => cards.map((card) => others[hidden.indexOf(card)] ?? card);
  const hands = seatsAt(state.layout).map((seat) => moved(handOf(state, seat)));
  state.hands.fill(0);
  hands.forEach((cards, seat) => cards.forEach((card) => addCard(state.hands, card, seat * SET_SIZE)));
  state.deal = {
    dealer: state.deal.dealer,
    // A dead seat remembers what it was dealt, wherever those cards are now.
    hands: state.deal.hands.map((cards, seat) => (seat === viewer && isOut(state, seat) ? cards : moved(cards))),
    kitty: moved(state.deal.kitty),
    order: moved(state.deal.order),
  };
  state.received = state.received.map(moved);
  state.kitty = moved(state.kitty);
  state.discards = moved(state.discards);
  if (kindOf(state.friendCall) === Kind.friendCard && !state.friendRevealed) {
    const holder = holderOf(state, argumentOf(state.friendCall));
    state.friend = holder === state.declarer ? NOBODY : holder;
  }
}
