import { NOBODY, type Seat } from '../game';
import { pick, shuffled, type Random } from '$lib/core/random';
import { beginAuction } from './auction';
import { KITTY_SIZE, SEATS, isPointCard, type Card } from './cards';
import { applyMove } from './engine';
import { FACE_DOWN, PLACES, cardsPlayedBy, knowledgeOf, type Knowledge } from './knowledge';
import { REDEAL, discard } from './moves';
import { layOut, type State } from './state';
import { askingOrder, mayThrowIn } from './throw-in';
import type { View } from './view';

const GROUPS = 1 << PLACES;

/** Deals the unseen cards to places where they may be, by place. It never runs into a dead end. */
export function dealUnseen({ places, sizes }: Knowledge, random: Random): Card[][] {
  const room = [...sizes];
  // For each group of places: its room, less the cards that fit nowhere else. A deal exists while none is negative.
  const spare = Array.from({ length: GROUPS }, (_, group) => {
    let count = sizes.reduce((sum, size, place) => ((group >> place) & 1 ? sum + size : sum), 0);
    for (const mask of places.values()) if ((mask & ~group) === 0) count--;
    return count;
  });
  const piles = sizes.map((): Card[] => []);
  for (const [card, mask] of shuffled([...places], random)) {
    let open = mask;
    for (let group = 0; group < GROUPS; group++) if (spare[group] === 0 && (mask & ~group) !== 0) open &= ~group;
    const place = pickByRoom(room, open, random);
    for (let group = 0; group < GROUPS; group++) if ((group >> place) & 1 && (mask & ~group) !== 0) spare[group]--;
    room[place]--;
    piles[place].push(card);
  }
  return piles;
}

function pickByRoom(room: number[], open: number, random: Random): number {
  const weights = room.map((size, place) => ((open >> place) & 1 ? size : 0));
  let ticket = random(weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => (ticket -= weight) < 0);
}

/** A seat that could be the one now asked to throw in. */
function guessAsked(view: View, random: Random): Seat {
  if (view.toMove !== null) return view.toMove;
  const { seat: viewer, dealer } = view;
  const seats = Array.from({ length: SEATS }, (_, seat) => seat).filter((seat) => seat !== viewer);
  if (viewer === null || !mayThrowIn(view.options, view.hand)) return pick(seats, random);
  return pick(
    seats.filter((seat) => askingOrder(dealer, seat) > askingOrder(dealer, viewer) === view.kept),
    random,
  );
}

/** Deals the cards so that they fit the view, then makes its moves again. */
export function sampleState(view: View, random: Random): State {
  const knowledge = knowledgeOf(view);
  const asked = view.phase === 'throwIn' ? guessAsked(view, random) : NOBODY;
  if (asked !== NOBODY) {
    for (const [card, mask] of knowledge.places)
      if (isPointCard(card)) knowledge.places.set(card, mask & ~(1 << asked));
  }
  const piles = dealUnseen(knowledge, random);
  const hands = piles
    .slice(0, SEATS)
    .map((pile, seat) => [...(seat === view.seat ? view.hand : pile), ...cardsPlayedBy(view, seat)]);
  const discards = view.declarer === null ? [] : [...view.discards, ...piles[FACE_DOWN]];
  let kitty = piles[FACE_DOWN];
  if (view.declarer !== null) {
    const thirteen = [...hands[view.declarer], ...discards];
    kitty = view.kitty.length > 0 ? view.kitty : shuffled(thirteen, random).slice(0, KITTY_SIZE);
    hands[view.declarer] = thirteen.filter((card) => !kitty.includes(card));
  }

  const state = layOut(view.options, { dealer: view.dealer, hands, kitty });
  if (asked !== NOBODY) state.toMove = asked;
  else if (view.calls[0]?.move === REDEAL) state.toMove = view.calls[0].seat;
  else beginAuction(state);
  const moves = [
    ...view.calls.map((call) => call.move),
    ...discards.map(discard),
    ...[view.contract, view.friendCall].filter((move) => move !== null),
    ...view.tricks.flatMap((trick) => trick.plays),
  ];
  for (const move of moves) applyMove(state, move);
  return state;
}
