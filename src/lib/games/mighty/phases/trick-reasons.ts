import type { Move } from '../../game';
import type { Problem } from '$lib/core/problem';
import { EVERY_CARD, JOKER, NO_CARD, isJoker, jokerOfColour, suitOf } from '../cards';
import { Kind, cardPlayed, kindOf, suitLed } from '../moves';
import { cardLabel, trumpSymbol } from '../notation';
import { holds, type State } from '../state';
import { whyNotHeld } from './exchange';
import { isJokerDue, isLeading } from './tricks';

function whyNotCall({ options, layout, killer, redKiller }: State): Problem {
  if (options.jokerCall === 'automatic') return { key: 'problem_mighty_call_is_automatic' };
  const card = [killer, redKiller].flatMap((each) => (each === NO_CARD ? [] : cardLabel(each))).join(' / ');
  return {
    key: 'problem_mighty_cannot_call',
    values: { card, first: options.callOnFirstTrick ? 1 : 2, last: layout.tricks - 1 },
  };
}

function whyNotLead(state: State, move: Move): Problem {
  if (kindOf(move) !== Kind.leadJoker) {
    return { key: isJoker(move) ? 'problem_mighty_joker_needs_suit' : 'problem_mighty_no_trump_lead' };
  }
  const isOffColour = state.options.jokers === 2 && jokerOfColour(suitLed(move)) !== cardPlayed(move);
  return { key: isOffColour ? 'problem_mighty_joker_colour' : 'problem_mighty_no_trump_lead' };
}

export function whyNotCard(state: State, move: Move): Problem {
  const { options, toMove, trick } = state;
  const kind = kindOf(move);
  const card = cardPlayed(move);
  if (kind < Kind.card || kind > Kind.callJoker || !EVERY_CARD.includes(card)) {
    return { key: 'problem_mighty_expected_card' };
  }
  const notHeld = whyNotHeld(state, card);
  if (notHeld) return notHeld;

  const isCalled = !isLeading(state) && state.calledJoker !== NO_CARD && holds(state, toMove, state.calledJoker);
  if (isJoker(card) && trick === 0 && options.jokerOnFirstAndLast === 'banned' && !isCalled) {
    return { key: 'problem_mighty_joker_banned' };
  }
  if (card !== JOKER && holds(state, toMove, JOKER) && isJokerDue(state, trick)) {
    return { key: 'problem_mighty_joker_due' };
  }
  if (kind === Kind.callJoker) return whyNotCall(state);
  if (isLeading(state)) return whyNotLead(state, move);
  if (kind === Kind.leadJoker) return { key: 'problem_mighty_joker_not_led' };

  const hasMighty = holds(state, toMove, state.mighty);
  if (isCalled) {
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
