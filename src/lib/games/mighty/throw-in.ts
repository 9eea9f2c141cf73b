import type { Move, Seat } from '../game';
import { beginAuction, nextInBidding } from './auction';
import { ACE, JOKER, SEATS, SPADES, TEN, cardOf, isPointCard, rankOf, type Card } from './cards';
import { beginExchange } from './exchange';
import { KEEP, PASS, run } from './moves';
import { trumpsUnder, type Options } from './options';
import { finish, handOf, type State } from './state';

function halfPoints(card: Card): number {
  if (card === JOKER) return -2;
  if (card === cardOf(SPADES, ACE) || !isPointCard(card)) return 0;
  return rankOf(card) === TEN ? 1 : 2;
}

export function mayThrowIn(options: Options, hand: readonly Card[]): boolean {
  const pointCards = hand.filter(isPointCard);
  switch (options.throwIn) {
    case 'never':
      return false;
    case 'noPoints':
      return pointCards.length === 0;
    case 'loneTen':
      return pointCards.length === 0 || (pointCards.length === 1 && rankOf(pointCards[0]) === TEN);
    case 'halfPoint':
      return hand.reduce((sum, card) => sum + halfPoints(card), 0) <= 1;
  }
}

/** 0 for the dealer's left, who is asked first, to 4 for the dealer. */
export function askingOrder(dealer: Seat, seat: Seat): number {
  return (seat - dealer - 1 + SEATS) % SEATS;
}

/** Asks the next seat that may throw in, from this place in the asking order, or opens the auction. */
export function askToThrowIn(state: State, from: number): void {
  for (let order = from; order < SEATS; order++) {
    state.toMove = (state.dealer + 1 + order) % SEATS;
    if (mayThrowIn(state.options, handOf(state, state.toMove))) return;
  }
  beginAuction(state);
}

export function answerThrowIn(state: State, move: Move): void {
  const seat = state.toMove;
  if (move === KEEP) return askToThrowIn(state, askingOrder(state.dealer, seat) + 1);
  state.calls.push({ seat, move });
  if (!state.options.runPoll) return finish(state, 'thrownIn');
  state.phase = 'runPoll';
  state.passed = 1 << seat;
  state.toMove = nextInBidding(state, state.dealer);
}

export function runPollMoves(state: State): Move[] {
  return [PASS, ...trumpsUnder(state.options).map(run)];
}

export function answerRunPoll(state: State, move: Move): void {
  const seat = state.toMove;
  state.calls.push({ seat, move });
  if (move !== PASS) {
    state.bid = move;
    state.declarer = seat;
    return beginExchange(state);
  }
  state.passed |= 1 << seat;
  if (state.passed === (1 << SEATS) - 1) finish(state, 'thrownIn');
  else state.toMove = nextInBidding(state, seat);
}
