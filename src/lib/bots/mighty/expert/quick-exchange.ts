import type { Move } from '$lib/games/game';
import { ACE, JOKER_SUIT, KING, NO_CARD, NO_TRUMP, SET_SIZE, SUITS, TEN } from '$lib/games/mighty/cards';
import { cardOf, countPoints, hasCard, isJoker, mightyFor, rankOf, removeCard } from '$lib/games/mighty/cards';
import { suitOf, type Card, type CardSet, type Trump } from '$lib/games/mighty/cards';
import { killerOf } from '$lib/games/mighty/layout';
import { contract, discard, friendCard, kill, trumpOf } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { contractRange } from '$lib/games/mighty/phases/exchange';
import { holds, type State } from '$lib/games/mighty/state';
import { worthOfBurying } from '../exchange';
import { strongJoker } from '../hand-value';
import { STYLES } from '../style';
import type { Temper } from './characters';
import { Prices } from './quick-value';
import { COUNT, highest, lowest } from './ranks';

// A simulated declarer's kill and exchange: `club`'s in outline, on sets of cards. It reads the declarer's cards only.

const WHOLE_SUIT = (1 << 13) - 1;

/** What decides which cards a declarer keeps. */
export interface Keeping {
  trump: Trump;
  mighty: Card;
  killer: Card;
  burying: number;
}

export function keepingFor(options: Options, trump: Trump, { banking }: Temper): Keeping {
  const burying = Math.min(banking, worthOfBurying(options));
  return { trump, mighty: mightyFor(trump), killer: killerOf(options, trump), burying };
}

/** How much a declarer wants to keep this card of the hand. */
export function keepingWorth({ trump, mighty, killer, burying }: Keeping, hand: CardSet, card: Card): number {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (isJoker(card) || card === mighty) return 30;
  if (suit === trump) return 20 + rank / ACE;
  const plain = suit === suitOf(mighty) ? WHOLE_SUIT >> 1 : WHOLE_SUIT;
  const held = hand[suit] & plain;
  const bestMissing = highest(plain & ~held);
  if (rank > bestMissing) return 10 + rank / ACE;
  if (card === killer && hand[JOKER_SUIT] === 0 && !hasCard(hand, mighty)) return 5;
  const point = rank < TEN ? 0 : -burying;
  const guardedKing = Number(rank === KING && COUNT[held] > 1);
  const behindWinner = highest(held) > bestMissing ? 0.5 : 0;
  return (trump === NO_TRUMP ? 1 : 0.6) * COUNT[held] + point + guardedKing + behindWinner + (0.1 * rank) / ACE;
}

/** Takes the least wanted card out of the hand. */
export function shed(keeping: Keeping, hand: CardSet): Card {
  let worst = NO_CARD;
  let least = Infinity;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    for (let ranks = hand[suit]; ranks !== 0; ranks &= ranks - 1) {
      const worth = keepingWorth(keeping, hand, cardOf(suit, lowest(ranks)));
      if (worth >= least) continue;
      least = worth;
      worst = cardOf(suit, lowest(ranks));
    }
  }
  removeCard(hand, worst);
  return worst;
}

function declarersHand(state: State): CardSet {
  return state.hands.slice(state.declarer * SET_SIZE, (state.declarer + 1) * SET_SIZE);
}

/** The discards that remain, and then the contract. */
export function quickExchange(state: State, temper: Temper): Move[] {
  const { options, bid } = state;
  const prices = Prices.under(options);
  const dealt = declarersHand(state);
  const length = trumpOf(bid) === NO_TRUMP ? 5 : COUNT[dealt[trumpOf(bid)]];
  let best: Move[] = [];
  let bestScore = -Infinity;
  for (let trump = 0; trump <= NO_TRUMP; trump++) {
    const isChange = trump !== trumpOf(bid);
    if (isChange && (trump >= JOKER_SUIT || COUNT[dealt[trump]] < length)) continue;
    const hand = dealt.slice();
    const keeping = keepingFor(options, trump, temper);
    const discards: Card[] = [];
    while (state.discards.length + discards.length < state.layout.kitty) discards.push(shed(keeping, hand));
    const buried = countPoints(discards) + countPoints(state.discards);
    const points = prices.points(hand, 0, trump, true) + buried * prices.buriedPoint;
    const [least, most] = contractRange(options, bid, trump);
    for (let number = least; number <= most; number++) {
      const reluctance = isChange ? STYLES.club.toChangeTrump : number > least ? STYLES.club.toRaise : 0;
      const score = prices.score(points, trump, number) - reluctance;
      if (score <= bestScore) continue;
      bestScore = score;
      best = [...discards.map(discard), contract(trump, number)];
    }
  }
  return best;
}

/** The cards that a declarer calls before any other, best first. */
export function wantedCards(options: Options, trump: Trump): Card[] {
  const cards = options.friendBarred === 'jokerAndMighty' ? [] : [mightyFor(trump)];
  if (options.friendBarred === 'none') cards.push(strongJoker(options, trump));
  if (trump !== NO_TRUMP) cards.push(cardOf(trump, ACE), cardOf(trump, KING));
  return cards;
}

/** Names a master, or else the highest card that it lacks, trumps first. */
export function quickKill(state: State): Move {
  const trump = trumpOf(state.bid);
  const isOpen = (card: Card): boolean =>
    !holds(state, state.declarer, card) && state.kills.every((named) => named.card !== card);
  const master = [strongJoker(state.options, trump), mightyFor(trump)].find(isOpen);
  if (master !== undefined) return kill(master);
  for (let rank = ACE; trump !== NO_TRUMP && rank >= 0; rank--) {
    if (isOpen(cardOf(trump, rank))) return kill(cardOf(trump, rank));
  }
  for (let rank = ACE; ; rank--) {
    for (const suit of SUITS) if (isOpen(cardOf(suit, rank))) return kill(cardOf(suit, rank));
  }
}

export function quickFriend(state: State): Move {
  const { trump, discards, mighty } = state;
  const hand = declarersHand(state);
  const wanted = wantedCards(state.options, trump).find((card) => !hasCard(hand, card) && !discards.includes(card));
  if (wanted !== undefined) return friendCard(wanted);
  let best = NO_CARD;
  let mostHelp = -Infinity;
  for (const card of state.layout.deck) {
    const suit = suitOf(card);
    if (isJoker(card) || card === mighty || hasCard(hand, card) || discards.includes(card)) continue;
    const losers = COUNT[hand[suit] & ((1 << rankOf(card)) - 1)];
    const underMighty = Number(suit === suitOf(mighty));
    const help = rankOf(card) + (suit === trump ? 2.2 : underMighty + (losers === 0 ? -2 : 0.15 * losers + 0.1));
    if (help <= mostHelp) continue;
    best = card;
    mostHelp = help;
  }
  return friendCard(best);
}
