import type { Seat } from '../../game';
import { NO_CARD, type Card } from '../cards';
import { TAKE_BLIND, TAKE_OPEN } from '../moves';
import { receive, type PhaseRules, type State } from '../state';
import { beginAuction } from './auction';

/** Who makes this turn of the draft, counted from 0. */
export function drafterOf(dealer: Seat, turn: number): Seat {
  return (dealer + turn) % 2;
}

/** The one of the two drawn cards that the mover sees. */
export function offeredCard(state: State): Card {
  return state.phase === 'draft' ? state.deal.order[2 * state.takes.length] : NO_CARD;
}

/** The cards that this seat saw and let go. */
export function declinedBy({ deal, takes }: State, seat: Seat): Card[] {
  return takes.flatMap((take, turn) =>
    take === TAKE_BLIND && drafterOf(deal.dealer, turn) === seat ? deal.order[2 * turn] : [],
  );
}

export const draft: PhaseRules = {
  legal: () => [TAKE_OPEN, TAKE_BLIND],
  apply(state, move) {
    const { deal, layout } = state;
    receive(state, state.toMove, [deal.order[2 * state.takes.length + Number(move === TAKE_BLIND)]]);
    state.takes = [...state.takes, move];
    state.toMove = drafterOf(deal.dealer, state.takes.length);
    if (state.takes.length < layout.seats * layout.dealtHand) return;
    state.kitty = deal.order.slice(-layout.kitty);
    beginAuction(state);
  },
  whyIllegal: () => ({ key: 'problem_mighty_expected_take' }),
};
