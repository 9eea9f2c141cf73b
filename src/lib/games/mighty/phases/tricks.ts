import { NOBODY, type Move } from '../../game';
import * as cards from '../cards';
import { SUITS, cardsIn, emptySet, jokerOfColour, type Card, type CardSet, type Suit, type Trump } from '../cards';
import { killerOf, layoutOf, redKillerOf } from '../layout';
import * as moves from '../moves';
import { FRIEND_FIRST, FRIEND_LAST, Kind, callJoker, leadJoker } from '../moves';
import type { Options } from '../options';
import { finish, type State } from '../state';

// An import is looked up at every use, but a local constant is compiled in. That makes a playout far faster.
// Destructuring would put the whole module into the bundle.
const JOKER = cards.JOKER;
const JOKER_SUIT = cards.JOKER_SUIT;
const NO_CARD = cards.NO_CARD;
const NO_TRUMP = cards.NO_TRUMP;
const RED_JOKER = cards.RED_JOKER;
const SET_SIZE = cards.SET_SIZE;
const TEN = cards.TEN;
const rankOf = cards.rankOf;
const suitOf = cards.suitOf;
const cardPlayed = moves.cardPlayed;
const friendCard = moves.friendCard;
const suitLed = moves.suitLed;

// A trick goes to the greatest strength. A card that neither follows nor trumps has none.
const FOLLOWS = 1;
const OFF_COLOUR_JOKER = 15;
const TRUMPS = 16;
const JOKER_STRENGTH = 32;
const MIGHTY_STRENGTH = 33;

/** What the final contract fixes for the ten tricks. A state is one. */
export type TrickRules = Pick<State, 'options' | 'layout' | 'trump' | 'mighty' | 'killer' | 'redKiller'>;
/** The same, and what the lead of one trick adds. */
export type LedTrick = TrickRules & Pick<State, 'trick' | 'ledSuit' | 'calledJoker'>;

export function trickRules(options: Options, trump: Trump): TrickRules {
  const [killer, redKiller] = [killerOf(options, trump), redKillerOf(options, trump)];
  return { options, layout: layoutOf(options), trump, mighty: cards.mightyFor(trump), killer, redKiller };
}

export function ledTrick(rules: TrickRules, trick: number, lead: Move): LedTrick {
  const { options, layout, trump, mighty, killer, redKiller } = rules;
  const calledJoker = jokerCalledBy(rules, trick, lead);
  return { options, layout, trump, mighty, killer, redKiller, trick, ledSuit: suitLed(lead), calledJoker };
}

export function isLeading(state: State): boolean {
  return state.place === 0;
}

export function isFirstOrLast(rules: TrickRules, trick: number): boolean {
  return trick === 0 || trick === rules.layout.tricks - 1;
}

/** A joker that is banned from the last trick has to come out on the one before. */
export function isJokerDue(rules: TrickRules, trick: number): boolean {
  return trick === rules.layout.tricks - 2 && rules.options.jokerOnFirstAndLast === 'banned';
}

export function isTrumpLeadBarred(rules: TrickRules, trick: number): boolean {
  return trick === 0 && rules.trump !== NO_TRUMP && !rules.options.trumpLeadOnFirstTrick;
}

/** The joker that this card can call by leading this trick, or NO_CARD. */
function jokerCallableBy(rules: TrickRules, trick: number, card: Card): Card {
  if (card !== rules.killer && card !== rules.redKiller) return NO_CARD;
  if (trick === 0 ? !rules.options.callOnFirstTrick : trick === rules.layout.tricks - 1) return NO_CARD;
  return card === rules.killer ? JOKER : RED_JOKER;
}

/** The joker that leading with this move calls, or NO_CARD. */
export function jokerCalledBy(rules: TrickRules, trick: number, lead: Move): Card {
  const joker = jokerCallableBy(rules, trick, cardPlayed(lead));
  if (joker === NO_CARD || rules.options.jokerCall === 'automatic') return joker;
  return moves.kindOf(lead) === Kind.callJoker ? joker : NO_CARD;
}

export function callsJoker(rules: TrickRules, trick: number, lead: Move): boolean {
  return jokerCalledBy(rules, trick, lead) !== NO_CARD;
}

/** Whether whoever leads this card may choose to call a joker with it. */
export function mayChooseCall(rules: TrickRules, trick: number, card: Card): boolean {
  return jokerCallableBy(rules, trick, card) !== NO_CARD && rules.options.jokerCall === 'choice';
}

/** The suits that this joker may name when it leads. */
export function suitsForJoker(rules: TrickRules, trick: number, joker: Card): Suit[] {
  return SUITS.filter(
    (suit) =>
      (rules.options.jokers === 1 || jokerOfColour(suit) === joker) &&
      (suit !== rules.trump || !isTrumpLeadBarred(rules, trick)),
  );
}

/** Fills `playable` with the cards that the seat to move may play. Allocates nothing. */
export function findPlayable(state: State, playable: CardSet): void {
  const { hands, options, mighty, trick } = state;
  const at = state.toMove * SET_SIZE;
  const leading = state.place === 0;
  let jokers = hands[at + JOKER_SUIT];

  // A bit for each suit whose cards may all be played.
  let suits = 0b1111;
  let mightyToo = false;
  if (leading) {
    if (isTrumpLeadBarred(state, trick) && holdsOtherThan(hands, at, state.trump)) suits &= ~(1 << state.trump);
  } else if (hands[at + state.ledSuit] !== 0) {
    suits = 1 << state.ledSuit;
    mightyToo = true;
  }
  if (jokers !== 0) {
    const called = leading || state.calledJoker === NO_CARD ? 0 : jokers & (1 << rankOf(state.calledJoker));
    if (isJokerDue(state, trick)) {
      suits = 0;
      mightyToo = false;
    } else if (called !== 0) {
      suits = 0;
      jokers = called;
      mightyToo = options.mightyAnswersCall;
    } else if (trick === 0 && options.jokerOnFirstAndLast === 'banned') {
      jokers = 0;
    }
  }

  playable[0] = hands[at] & -(suits & 1);
  playable[1] = hands[at + 1] & -((suits >> 1) & 1);
  playable[2] = hands[at + 2] & -((suits >> 2) & 1);
  playable[3] = hands[at + 3] & -(suits >> 3);
  playable[JOKER_SUIT] = jokers;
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
  return cardsIn(playable).flatMap((card) => {
    if (card >= JOKER) return suitsForJoker(state, state.trick, card).map((suit) => leadJoker(suit, card));
    return mayChooseCall(state, state.trick, card) ? [card, callJoker(card)] : [card];
  });
}

function strengthOfJoker(led: LedTrick, joker: Card): number {
  const { options, trump } = led;
  if (isFirstOrLast(led, led.trick) && options.jokerOnFirstAndLast !== 'powerful') return 0;
  if (joker === led.calledJoker && !options.calledJokerKeepsPower) return 0;
  const ranksFirst = options.jokers === 1 || joker === jokerOfColour(trump === NO_TRUMP ? led.ledSuit : trump);
  return ranksFirst ? JOKER_STRENGTH : OFF_COLOUR_JOKER;
}

/** What this card is worth in the trick that has been led. */
export function strengthOf(led: LedTrick, card: Card): number {
  if (card >= JOKER) return strengthOfJoker(led, card);
  if (card === led.mighty && (led.trick > 0 || led.options.mightyOnFirstTrick === 'powerful')) return MIGHTY_STRENGTH;
  if (suitOf(card) === led.trump) return TRUMPS + rankOf(card);
  return suitOf(card) === led.ledSuit ? FOLLOWS + rankOf(card) : 0;
}

export function playCard(state: State, move: Move): void {
  const { toMove: seat, place } = state;
  // Only a lead can be more than its card.
  const card = place === 0 ? cardPlayed(move) : move;
  if (place === 0) {
    state.ledSuit = suitLed(move);
    state.calledJoker = jokerCalledBy(state, state.trick, move);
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
  state.plays[state.played++] = move;
  if (place === state.layout.players - 1) return gatherTrick(state);
  state.place = place + 1;
  state.toMove = state.nextPlayer[seat];
}

/** What the trick that has just been gathered counts for. */
export function trickWorth(state: State): number {
  return state.layout.drafts ? 1 : state.trickPoints;
}

function gatherTrick(state: State): void {
  const { winner, friendCall } = state;
  const finished = ++state.trick;
  const isLast = finished === state.layout.tricks;
  state.place = 0;
  state.points[winner] += trickWorth(state);
  state.leaders[finished] = winner;
  state.toMove = winner;
  if ((finished === 1 && friendCall === FRIEND_FIRST) || (isLast && friendCall === FRIEND_LAST)) {
    state.friend = winner === state.declarer ? NOBODY : winner;
    state.friendRevealed = true;
  }
  if (state.options.friendShown === 'onPoints' && winner === state.friend && state.trickPoints > 0) {
    state.friendRevealed = true;
  }
  if (isLast) {
    state.friendRevealed = true;
    finish(state, 'over');
  }
}
