import { NOBODY, type Viewer } from '$lib/games/game';
import { SET_SIZE, addCard, removeCard } from '$lib/games/mighty/cards';
import { Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
import { handOf, holds, type State } from '$lib/games/mighty/state';
import { shuffled, type Random } from '../../src/lib/core/random';

const SEATS = [0, 1, 2, 3, 4];

/** Deals again, in place, every card that the viewer cannot see. */
export function moveHiddenCards(state: State, viewer: Viewer, random: Random) {
  const others = SEATS.filter((seat) => seat !== viewer);
  const hands = others.map((seat) => handOf(state, seat));
  const faceDown = ['throwIn', 'runPoll', 'auction'].includes(state.phase)
    ? state.kitty
    : viewer === state.declarer
      ? []
      : state.discards;
  const cards = shuffled([...hands.flat(), ...faceDown], random);
  others.forEach((seat, index) => {
    for (const card of hands[index]) removeCard(state.hands, card, seat * SET_SIZE);
    for (const card of cards.splice(0, hands[index].length)) addCard(state.hands, card, seat * SET_SIZE);
  });
  faceDown.splice(0, faceDown.length, ...cards);
  if (kindOf(state.friendCall) === Kind.friendCard && !state.friendRevealed) {
    state.friend =
      SEATS.find((seat) => seat !== state.declarer && holds(state, seat, argumentOf(state.friendCall))) ?? NOBODY;
  }
}
