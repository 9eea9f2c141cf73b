import type { Seat } from '../../game';
import { ACE, HEARTS, JACK, SPADES, TEN, cardOf, isJoker, isPointCard, rankOf, type Card } from '../cards';
import { KEEP, PASS, REDEAL, run } from '../moves';
import { trumpsUnder, type Options } from '../options';
import { finish, handOf, type PhaseRules, type State } from '../state';
import { beginAuction, nextInBidding } from './auction';
import { afterAuction } from './kill';

const SPADE_ACE = cardOf(SPADES, ACE);
const ONE_EYED_JACKS = [cardOf(SPADES, JACK), cardOf(HEARTS, JACK)];

function halfPoints(card: Card): number {
  if (isJoker(card)) return -2;
  if (card === SPADE_ACE || !isPointCard(card)) return 0;
  return rankOf(card) === TEN ? 1 : 2;
}

function meetsOtherGrounds({ throwInAlso: also }: Options, hand: readonly Card[], pointCards: Card[]): boolean {
  if (also.length === 0) return false;
  const mighty = Number(also.includes('mighty') && hand.includes(SPADE_ACE));
  const jokers = also.includes('joker') ? hand.filter(isJoker).length : 0;
  return (
    pointCards.length - mighty - jokers <= Number(also.includes('one')) ||
    (also.includes('jack') && pointCards.length === 1 && ONE_EYED_JACKS.includes(pointCards[0])) ||
    (also.includes('all') && pointCards.length === hand.length)
  );
}

export function mayThrowIn(options: Options, hand: readonly Card[]): boolean {
  if (options.throwIn === 'never' || hand.length === 0) return false;
  const pointCards = hand.filter(isPointCard);
  if (pointCards.length === 0 || meetsOtherGrounds(options, hand, pointCards)) return true;
  if (options.throwIn === 'loneTen') return pointCards.length === 1 && rankOf(pointCards[0]) === TEN;
  return options.throwIn === 'halfPoint' && hand.reduce((sum, card) => sum + halfPoints(card), 0) <= 1;
}

/** From 0 for the dealer's left, who is asked first. */
export function askingOrder(seats: number, dealer: Seat, seat: Seat): number {
  return (seat - dealer - 1 + seats) % seats;
}

/** Asks the next seat that may throw in, from this place in the asking order, or opens the auction. */
export function askToThrowIn(state: State, from: number): void {
  const { seats } = state.layout;
  for (let order = from; order < seats; order++) {
    state.toMove = (state.deal.dealer + 1 + order) % seats;
    if (mayThrowIn(state.options, handOf(state, state.toMove))) return;
  }
  beginAuction(state);
}

export const throwIn: PhaseRules = {
  legal: () => [KEEP, REDEAL],
  apply(state, move) {
    const { toMove: seat, deal, layout } = state;
    if (move === KEEP) return askToThrowIn(state, askingOrder(layout.seats, deal.dealer, seat) + 1);
    state.calls = [{ seat, move }];
    if (!state.options.runPoll) return finish(state, 'thrownIn');
    state.phase = 'runPoll';
    state.passed |= 1 << seat;
    state.toMove = nextInBidding(state, deal.dealer);
  },
  whyIllegal: () => ({ key: 'problem_mighty_expected_throw_in' }),
};

export const runPoll: PhaseRules = {
  legal: (state) => [PASS, ...trumpsUnder(state.options).map(run)],
  apply(state, move) {
    const seat = state.toMove;
    state.calls = [...state.calls, { seat, move }];
    if (move !== PASS) {
      state.bid = move;
      state.declarer = seat;
      return afterAuction(state);
    }
    state.passed |= 1 << seat;
    if (state.passed === (1 << state.layout.seats) - 1) finish(state, 'thrownIn');
    else state.toMove = nextInBidding(state, seat);
  },
  whyIllegal: () => ({ key: 'problem_mighty_expected_run' }),
};
