import { NOBODY, type Move } from '../../game';
import type { Problem } from '$lib/core/problem';
import { EVERY_CARD, NO_TRUMP, SET_SIZE, SUITS, addCard, isJoker, mightyFor, removeCard } from '../cards';
import type { Card, Trump } from '../cards';
import { killerOf, layoutOf, redKillerOf } from '../layout';
import { FRIEND_FIRST, FRIEND_LAST, FRIEND_NONE, Kind, argumentOf, kindOf, numberOf, trumpOf } from '../moves';
import { contract, discard, friendCard, friendSeat } from '../moves';
import { cardLabel, trumpSymbol } from '../notation';
import { lowestBidIn, trumpsUnder, type Options } from '../options';
import { handOf, holderOf, holds, playersFrom, type PhaseRules, type State } from '../state';

export function beginExchange(state: State): void {
  state.phase = 'discard';
  state.toMove = state.declarer;
  for (const card of state.kitty) addCard(state.hands, card, state.declarer * SET_SIZE);
}

export function whyNotHeld(state: State, card: Card): Problem | null {
  if (!EVERY_CARD.includes(card) || holds(state, state.toMove, card)) return null;
  return { key: 'problem_mighty_not_held', values: { card: cardLabel(card) } };
}

export const discarding: PhaseRules = {
  legal: (state) => handOf(state, state.declarer).map(discard),
  apply(state, move) {
    removeCard(state.hands, argumentOf(move), state.declarer * SET_SIZE);
    state.discards = [...state.discards, argumentOf(move)];
    if (state.discards.length === state.layout.kitty) state.phase = 'contract';
  },
  whyIllegal: (state, move) =>
    (kindOf(move) === Kind.discard && whyNotHeld(state, argumentOf(move))) || {
      key: 'problem_mighty_expected_discard',
    },
};

function costOfChange(options: Options, from: Trump, to: Trump): number {
  const cost = options.trumpChangeCost;
  if (to === NO_TRUMP) return options.cheapNoTrumpChange ? Math.min(cost, 1) : cost;
  return cost + Number(from === NO_TRUMP && options.noTrumpRank === 'plusOne');
}

/** The least and the most that the final contract may be in this trump, after the winning bid. */
export function contractRange(options: Options, winningBid: Move, trump: Trump): [least: number, most: number] {
  const { topBid } = layoutOf(options);
  const isChange = trump !== trumpOf(winningBid);
  const owed = numberOf(winningBid) + (isChange ? costOfChange(options, trumpOf(winningBid), trump) : 0);
  const least = Math.min(Math.max(owed, lowestBidIn(options, trump)), topBid);
  return [least, (isChange ? options.raiseNewTrump : options.raiseSameTrump) ? topBid : least];
}

function beginTricks(state: State): void {
  state.phase = 'tricks';
  state.leaders[0] = state.declarer;
}

export const contracting: PhaseRules = {
  legal: (state) =>
    trumpsUnder(state.options).flatMap((trump) => {
      const [least, most] = contractRange(state.options, state.bid, trump);
      return Array.from({ length: most - least + 1 }, (_, extra) => contract(trump, least + extra));
    }),
  apply(state, move) {
    state.contract = numberOf(move);
    state.trump = trumpOf(move);
    state.mighty = mightyFor(state.trump);
    state.killer = killerOf(state.options, state.trump);
    state.redKiller = redKillerOf(state.options, state.trump);
    state.phase = 'friend';
    if (state.layout.hasFriend) return;
    state.friendRevealed = true;
    beginTricks(state);
  },
  whyIllegal(state, move) {
    const trump = trumpOf(move);
    if (kindOf(move) !== Kind.contract || ![...SUITS, NO_TRUMP].includes(trump)) {
      return { key: 'problem_mighty_expected_contract' };
    }
    const [least, most] = contractRange(state.options, state.bid, trump);
    const key = least === most ? 'problem_mighty_contract_exact' : 'problem_mighty_contract_range';
    return { key, values: { trump: trumpSymbol(trump), least, most } };
  },
};

/** The cards that may be called as friend under this trump. */
export function callableCards(options: Options, trump: Trump): Card[] {
  const { friendBarred } = options;
  return layoutOf(options).deck.filter((card) =>
    isJoker(card) ? friendBarred === 'none' : card !== mightyFor(trump) || friendBarred !== 'jokerAndMighty',
  );
}

export const befriending: PhaseRules = {
  legal(state) {
    const { friendByTrick, friendBySeat } = state.options;
    const moves = callableCards(state.options, state.trump).map(friendCard);
    if (friendByTrick !== 'none') moves.push(FRIEND_FIRST);
    if (friendByTrick === 'firstOrLast') moves.push(FRIEND_LAST);
    const others = friendBySeat ? playersFrom(state, 0).filter((seat) => seat !== state.declarer) : [];
    return [...moves, FRIEND_NONE, ...others.map(friendSeat)];
  },
  apply(state, move) {
    const kind = kindOf(move);
    const holder = kind === Kind.friendCard ? holderOf(state, argumentOf(move)) : NOBODY;
    state.friendCall = move;
    state.friend = kind === Kind.friendSeat ? argumentOf(move) : holder === state.declarer ? NOBODY : holder;
    state.friendRevealed = kind === Kind.friendSeat || kind === Kind.friendNone;
    beginTricks(state);
  },
  whyIllegal(state, move) {
    const card = argumentOf(move);
    if (kindOf(move) === Kind.friendSeat) return { key: 'problem_mighty_friend_seat' };
    if (move === FRIEND_FIRST || move === FRIEND_LAST) return { key: 'problem_mighty_friend_by_trick' };
    if (kindOf(move) !== Kind.friendCard || !EVERY_CARD.includes(card))
      return { key: 'problem_mighty_expected_friend' };
    const key = state.layout.deck.includes(card) ? 'problem_mighty_friend_barred' : 'problem_mighty_not_in_deck';
    return { key, values: { card: cardLabel(card) } };
  },
};
