import { NOBODY, type Move, type Seat } from '../game';
import type { Problem } from '$lib/core/problem';
import { leastBid } from './auction';
import { ALL_POINTS, DECK, JOKER, NO_TRUMP, SUITS, suitOf, type Card } from './cards';
import { legalMoves } from './engine';
import { contractRange } from './exchange';
import { Kind, NO_MOVE, PASS, argumentOf, cardPlayed, kindOf, numberOf, trumpOf } from './moves';
import { cardLabel, trumpSymbol } from './notation';
import { holds, type State } from './state';
import { isJokerDue, isLeading, trickIndex } from './tricks';

/** The legal moves decide; this only finds the words. A reason tells nothing that the seat does not know. */
export function whyIllegal(state: State, seat: Seat, move: Move): Problem | null {
  if (state.toMove === NOBODY) return { key: 'problem_mighty_hand_over' };
  if (seat !== state.toMove) return { key: 'problem_mighty_not_your_turn' };
  if (legalMoves(state).includes(move)) return null;
  const kind = kindOf(move);
  const namesTrump = kind === Kind.bid || kind === Kind.run || kind === Kind.contract;
  if (namesTrump && trumpOf(move) === NO_TRUMP && !state.options.noTrump) return { key: 'problem_mighty_no_no_trump' };
  switch (state.phase) {
    case 'throwIn':
      return { key: 'problem_mighty_expected_throw_in' };
    case 'runPoll':
      return { key: 'problem_mighty_expected_run' };
    case 'auction':
      return whyNotCall(state, move);
    case 'discard':
      return (
        (kind === Kind.discard && whyNotHeld(state, argumentOf(move))) || { key: 'problem_mighty_expected_discard' }
      );
    case 'contract':
      return whyNotContract(state, move);
    case 'friend':
      return { key: kind === Kind.friendSeat ? 'problem_mighty_friend_seat' : 'problem_mighty_expected_friend' };
    default:
      return whyNotCard(state, move);
  }
}

function whyNotCall(state: State, move: Move): Problem {
  if (move === PASS) return { key: 'problem_mighty_opener_must_bid' };
  if (kindOf(move) !== Kind.bid) return { key: 'problem_mighty_expected_bid' };
  if (numberOf(move) > ALL_POINTS) return { key: 'problem_mighty_bid_too_high' };
  if (state.bid === NO_MOVE)
    return { key: 'problem_mighty_bid_too_low', values: { least: leastBid(state, trumpOf(move)) } };
  return {
    key: 'problem_mighty_bid_must_beat',
    values: { bid: trumpSymbol(trumpOf(state.bid)) + numberOf(state.bid) },
  };
}

function whyNotContract(state: State, move: Move): Problem {
  const trump = trumpOf(move);
  if (kindOf(move) !== Kind.contract || ![...SUITS, NO_TRUMP].includes(trump))
    return { key: 'problem_mighty_expected_contract' };
  const [least, most] = contractRange(state.options, state.bid, trump);
  const key = least === most ? 'problem_mighty_contract_exact' : 'problem_mighty_contract_range';
  return { key, values: { trump: trumpSymbol(trump), least } };
}

function whyNotHeld(state: State, card: Card): Problem | null {
  if (!DECK.includes(card) || holds(state, state.toMove, card)) return null;
  return { key: 'problem_mighty_not_held', values: { card: cardLabel(card) } };
}

function whyNotCard(state: State, move: Move): Problem {
  const { options, toMove } = state;
  const kind = kindOf(move);
  const card = cardPlayed(move);
  const trick = trickIndex(state);
  if (kind < Kind.card || kind > Kind.callJoker || !DECK.includes(card)) return { key: 'problem_mighty_expected_card' };
  const notHeld = whyNotHeld(state, card);
  if (notHeld) return notHeld;

  const hasJoker = holds(state, toMove, JOKER);
  if (card === JOKER && trick === 0 && options.jokerOnFirstAndLast === 'banned')
    return { key: 'problem_mighty_joker_banned' };
  if (card !== JOKER && hasJoker && isJokerDue(state, trick)) return { key: 'problem_mighty_joker_due' };
  if (kind === Kind.callJoker) {
    if (options.jokerCall === 'automatic') return { key: 'problem_mighty_call_is_automatic' };
    return { key: 'problem_mighty_cannot_call', values: { card: cardLabel(state.killer) } };
  }
  if (isLeading(state)) {
    if (move === JOKER) return { key: 'problem_mighty_joker_needs_suit' };
    return { key: 'problem_mighty_no_trump_lead' };
  }
  if (kind === Kind.leadJoker) return { key: 'problem_mighty_joker_not_led' };

  const hasMighty = holds(state, toMove, state.mighty);
  if (hasJoker && state.jokerCalled) {
    return {
      key: hasMighty && options.mightyAnswersCall ? 'problem_mighty_called_or_mighty' : 'problem_mighty_called',
    };
  }
  const values = { suit: trumpSymbol(state.ledSuit) };
  if (!hasMighty) return { key: 'problem_mighty_follow', values };
  return {
    key:
      suitOf(state.mighty) === state.ledSuit ? 'problem_mighty_follow_with_mighty' : 'problem_mighty_follow_or_mighty',
    values,
  };
}
