import { NOBODY, type Move } from '../game';
import * as cards from './cards';
import { NO_TRUMP, SUITS, cardsIn, emptySet, type Card, type CardSet, type Suit } from './cards';
import { FRIEND_FIRST, Kind, callJoker, cardPlayed, friendCard, kindOf, leadJoker, suitLed } from './moves';
import { finish, type State } from './state';

// An import is looked up at every use, but a local constant is compiled in. That makes a playout far faster.
// Destructuring would put the whole module into the bundle.
const JOKER = cards.JOKER;
const JOKER_SUIT = cards.JOKER_SUIT;
const SEATS = cards.SEATS;
const SET_SIZE = cards.SET_SIZE;
const TEN = cards.TEN;
const rankOf = cards.rankOf;
const suitOf = cards.suitOf;

export const LAST_TRICK = 9;

// A trick goes to the greatest strength. A card that neither follows nor trumps has none.
const FOLLOWS = 1;
const TRUMPS = 16;
const JOKER_STRENGTH = 32;
const MIGHTY_STRENGTH = 33;

/** From 0. */
export function trickIndex(state: Pick<State, 'played'>): number {
  return (state.played / SEATS) | 0;
}

export function isLeading(state: State): boolean {
  return state.played % SEATS === 0;
}

export function isFirstOrLast(trick: number): boolean {
  return trick === 0 || trick === LAST_TRICK;
}

/** A joker that is banned from the last trick has to come out on the one before. */
export function isJokerDue(state: Pick<State, 'options'>, trick: number): boolean {
  return trick === LAST_TRICK - 1 && state.options.jokerOnFirstAndLast === 'banned';
}

export function isTrumpLeadBarred(state: Pick<State, 'options' | 'trump'>, trick: number): boolean {
  return trick === 0 && state.trump !== NO_TRUMP && !state.options.trumpLeadOnFirstTrick;
}

/** Whether leading with this move calls the joker. */
export function callsJoker(state: Pick<State, 'options' | 'killer'>, trick: number, lead: Move): boolean {
  if (state.options.jokerCall === 'choice') return kindOf(lead) === Kind.callJoker;
  return lead === state.killer && !isFirstOrLast(trick);
}

/** Whether whoever leads this card may choose to call the joker with it. */
export function mayChooseCall(state: State, trick: number, card: Card): boolean {
  return card === state.killer && state.options.jokerCall === 'choice' && !isFirstOrLast(trick);
}

/** Fills `playable` with the cards that the seat to move may play. Allocates nothing. */
export function findPlayable(state: State, playable: CardSet): void {
  const { hands, options, toMove, mighty } = state;
  const at = toMove * SET_SIZE;
  const trick = (state.played / SEATS) | 0;
  const hasJoker = hands[at + JOKER_SUIT] !== 0;
  const leading = state.played === trick * SEATS;

  // A bit for each suit whose cards may all be played.
  let suits = 0b1111;
  let mightyToo = false;
  if (hasJoker && isJokerDue(state, trick)) {
    suits = 0;
  } else if (leading) {
    if (isTrumpLeadBarred(state, trick) && holdsOtherThan(hands, at, state.trump)) suits &= ~(1 << state.trump);
  } else if (hasJoker && state.jokerCalled) {
    suits = 0;
    mightyToo = options.mightyAnswersCall;
  } else if (hands[at + state.ledSuit] !== 0) {
    suits = 1 << state.ledSuit;
    mightyToo = true;
  }

  playable[0] = hands[at] & -(suits & 1);
  playable[1] = hands[at + 1] & -((suits >> 1) & 1);
  playable[2] = hands[at + 2] & -((suits >> 2) & 1);
  playable[3] = hands[at + 3] & -(suits >> 3);
  playable[JOKER_SUIT] = hasJoker && !(trick === 0 && options.jokerOnFirstAndLast === 'banned') ? 1 : 0;
  if (mightyToo) playable[suitOf(mighty)] |= hands[at + suitOf(mighty)] & (1 << rankOf(mighty));
}

function holdsOtherThan(hands: number[], at: number, trump: Suit): boolean {
  for (let suit = 0; suit < JOKER_SUIT; suit++) if (suit !== trump && hands[at + suit] !== 0) return true;
  return false;
}

export function trickMoves(state: State): Move[] {
  const playable = emptySet();
  findPlayable(state, playable);
  if (!isLeading(state)) return cardsIn(playable);
  const trick = trickIndex(state);
  return cardsIn(playable).flatMap((card) => {
    if (card === JOKER) {
      return SUITS.filter((suit) => suit !== state.trump || !isTrumpLeadBarred(state, trick)).map(leadJoker);
    }

    return mayChooseCall(state, trick, card) ? [card, callJoker(card)] : [card];
  });
}

/** What this card is worth in the trick that has been led. */
export function strengthOf(
  state: Pick<State, 'options' | 'trump' | 'mighty' | 'played' | 'ledSuit' | 'jokerCalled'>,
  card: Card,
): number {
  if (card === state.mighty) return MIGHTY_STRENGTH;
  if (card === JOKER) {
    const isWeak = isFirstOrLast(trickIndex(state)) && state.options.jokerOnFirstAndLast !== 'powerful';
    return isWeak || state.jokerCalled ? 0 : JOKER_STRENGTH;
  }
  if (suitOf(card) === state.trump) return TRUMPS + rankOf(card);
  return suitOf(card) === state.ledSuit ? FOLLOWS + rankOf(card) : 0;
}

export function playCard(state: State, move: Move): void {
  const { toMove: seat, played } = state;
  const place = played % SEATS;
  // Only a lead can be more than its card.
  const card = place === 0 ? cardPlayed(move) : move;
  if (place === 0) {
    state.ledSuit = suitLed(move);
    state.jokerCalled = callsJoker(state, trickIndex(state), move);
    state.winningStrength = -1;
    state.trickPoints = 0;
  }
  const strength = strengthOf(state, card);
  if (strength > state.winningStrength) {
    state.winningStrength = strength;
    state.winner = seat;
  }
  state.trickPoints += Number(rankOf(card) >= TEN);
  if (state.friendCall === friendCard(card)) state.friendRevealed = true;
  state.hands[seat * SET_SIZE + suitOf(card)] &= ~(1 << rankOf(card));
  state.plays[played] = move;
  state.played = played + 1;
  if (place === SEATS - 1) gatherTrick(state);
  else state.toMove = (seat + 1) % SEATS;
}

function gatherTrick(state: State): void {
  const { winner } = state;
  const finished = trickIndex(state);
  state.points[winner] += state.trickPoints;
  state.leaders[finished] = winner;
  state.toMove = winner;
  if (finished === 1 && state.friendCall === FRIEND_FIRST) {
    state.friend = winner === state.declarer ? NOBODY : winner;
    state.friendRevealed = true;
  }
  if (finished > LAST_TRICK) {
    state.friendRevealed = true;
    finish(state, 'over');
  }
}
