import { NOBODY, type Move, type Seat } from '../game';
import { pick, shuffled, type Random } from '$lib/core/random';
import { SET_SIZE, isPointCard, type Card } from './cards';
import type { Deal } from './deal';
import { applyMove } from './engine';
import { FACE_DOWN, OUT_OF_PLAY, isPoolShared, knowledgeOf, type Knowledge } from './knowledge';
import { layoutOf } from './layout';
import { REDEAL, TAKE_OPEN, discard, kill } from './moves';
import { beginAuction } from './phases/auction';
import { drafterOf } from './phases/draft';
import { beginExchange } from './phases/exchange';
import { askingOrder, mayThrowIn } from './phases/throw-in';
import { layOut, nextPlayers, seatsAt, type State } from './state';
import { cardsPlayedBy, playersOf, type View } from './view';

/** Deals the unseen cards to places where they may be, by place. It never runs into a dead end. */
export function dealUnseen({ places, sizes }: Knowledge, random: Random): Card[][] {
  // Numbered anew without the empty places, since each one doubles the work.
  const used = sizes.flatMap((size, place) => (size > 0 ? place : []));
  const room = used.map((place) => sizes[place]);
  const cards = [...places].map(([card, mask]): [Card, number] => [
    card,
    used.reduce((slots, place, slot) => slots | (((mask >> place) & 1) << slot), 0),
  ]);
  // For each group of places: its room, less the cards that fit nowhere else. A deal exists while none is negative.
  const spare = Array.from({ length: 1 << used.length }, (_, group) => {
    let count = room.reduce((sum, size, slot) => ((group >> slot) & 1 ? sum + size : sum), 0);
    for (const [, mask] of cards) if ((mask & ~group) === 0) count--;
    return count;
  });
  const piles = sizes.map((): Card[] => []);
  for (const [card, mask] of shuffled(cards, random)) {
    let open = mask;
    for (let group = 0; group < spare.length; group++) if (spare[group] === 0 && (mask & ~group) !== 0) open &= ~group;
    const slot = pickByRoom(room, open, random);
    for (let group = 0; group < spare.length; group++) if ((group >> slot) & 1 && (mask & ~group) !== 0) spare[group]--;
    room[slot]--;
    piles[used[slot]].push(card);
  }
  return piles;
}

function pickByRoom(room: number[], open: number, random: Random): number {
  const weights = room.map((size, slot) => ((open >> slot) & 1 ? size : 0));
  let ticket = random(weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => (ticket -= weight) < 0);
}

/** A seat that could be the one now asked to throw in. */
function guessAsked(view: View, random: Random): Seat {
  if (view.toMove !== null) return view.toMove;
  const { seat: viewer, dealer, options } = view;
  const seats = playersOf(view).filter((seat) => seat !== viewer);
  if (viewer === null || !mayThrowIn(options, view.hand)) return pick(seats, random);
  const orderOf = (seat: Seat): number => askingOrder(options.seats, dealer, seat);
  return pick(
    seats.filter((seat) => orderOf(seat) > orderOf(viewer) === view.kept),
    random,
  );
}

/** A hand without points may be thrown in under any rule. A short deck may have too few such cards left. */
function keepPointsFrom({ places, sizes }: Knowledge, seat: Seat): void {
  const pointCards = [...places].filter(([card]) => isPointCard(card));
  if (places.size - pointCards.length < sizes[seat]) return;
  for (const [card, mask] of pointCards) places.set(card, mask & ~(1 << seat));
}

/** A stock from which the view's takes draft these hands. */
function stockFor(view: View, { hands, kitty }: Deal, unused: Card[]): Card[] {
  const toDraft = hands.map((hand, seat) => [...(seat === view.seat ? view.received : hand)]);
  const declined = [...view.released];
  const drawn = view.takes.flatMap((take, turn) => {
    const seat = drafterOf(view.dealer, turn);
    const kept = toDraft[seat].splice(0, 1);
    if (take === TAKE_OPEN) return [...kept, ...unused.splice(0, 1)];
    return [...(seat === view.seat ? declined : unused).splice(0, 1), ...kept];
  });
  return [...drawn, ...(view.offered === null ? [] : [view.offered]), ...unused, ...kitty];
}

/** The hands and the kitty as they lay before the exchange, and the discards. */
function dealFitting(view: View, piles: Card[][], random: Random): [Deal, Card[]] {
  const layout = layoutOf(view.options);
  const own = view.seat !== null && view.out.includes(view.seat) ? view.released : view.hand;
  const hands = seatsAt(layout).map((seat) => [
    ...(seat === view.seat ? own : piles[seat]),
    ...cardsPlayedBy(view, seat),
  ]);
  const deal: Deal = { dealer: view.dealer, hands, kitty: piles[FACE_DOWN], order: [] };
  let discards: Card[] = [];
  if (view.declarer !== null && view.phase !== 'kill') {
    discards = [...view.discards, ...piles[FACE_DOWN]];
    const held = [...hands[view.declarer], ...discards];
    deal.kitty = view.kitty.length > 0 ? view.kitty : shuffled(held, random).slice(0, layout.kitty);
    hands[view.declarer] = held.filter((card) => !deal.kitty.includes(card));
  }
  if (layout.kills > 0) deal.order = shuffled(layout.deck, random);
  if (!layout.drafts) return [deal, discards];
  return [{ ...deal, hands: [[], []], kitty: [], order: stockFor(view, deal, piles[OUT_OF_PLAY]) }, discards];
}

/** The hands were sampled as they are after the pool, so the kills are taken as given. */
function skipKills(state: State, view: View): void {
  state.kills = view.kills;
  for (const dead of view.out) {
    state.out |= 1 << dead;
    state.hands.fill(0, dead * SET_SIZE, (dead + 1) * SET_SIZE);
  }
  state.nextPlayer = nextPlayers(state.layout.seats, state.out);
  state.received = state.received.map((_, seat) => (seat === view.seat ? view.received : []));
  beginExchange(state);
}

/** Deals the cards so that they fit the view, then makes its moves again. */
export function sampleState(view: View, random: Random): State {
  const knowledge = knowledgeOf(view);
  const asked = view.phase === 'throwIn' ? guessAsked(view, random) : NOBODY;
  if (asked !== NOBODY) keepPointsFrom(knowledge, asked);
  const [deal, discards] = dealFitting(view, dealUnseen(knowledge, random), random);

  const state = layOut(view.options, deal);
  const make = (moves: Move[]): void => moves.forEach((move) => applyMove(state, move));
  if (state.phase === 'draft') make(view.takes);
  else if (asked !== NOBODY) state.toMove = asked;
  else if (view.calls[0]?.move === REDEAL) state.toMove = view.calls[0].seat;
  else beginAuction(state);
  make(view.calls.map((call) => call.move));
  if (isPoolShared(view)) skipKills(state, view);
  else make(view.kills.map(({ card }) => kill(card)));
  make(discards.map(discard));
  make([view.contract, view.friendCall].filter((move) => move !== null));
  make(view.tricks.flatMap((trick) => trick.plays));
  return state;
}
