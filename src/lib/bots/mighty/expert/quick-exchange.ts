import type { Move } from '$lib/games/game';
import { ACE, JOKER, JOKER_SUIT, KING, KITTY_SIZE, NO_CARD, NO_TRUMP, SET_SIZE, TEN } from '$lib/games/mighty/cards';
import { cardOf, countPoints, hasCard, killerFor, mightyFor, rankOf, removeCard } from '$lib/games/mighty/cards';
import { suitOf, type Card, type CardSet, type Trump } from '$lib/games/mighty/cards';
import { contractRange } from '$lib/games/mighty/phases/exchange';
import { contract, discard, friendCard, trumpOf } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import type { State } from '$lib/games/mighty/state';
import { STYLES } from '../style';
import { Prices, quickPoints } from './quick-value';
import { COUNT, highest, lowest } from './ranks';

// A simulated declarer's exchange: `club`'s in outline, on sets of cards. It reads the declarer's cards only.

const WHOLE_SUIT = (1 << 13) - 1;

function withoutMighty(ranks: number, suit: number, trump: Trump): number {
  return suit === suitOf(mightyFor(trump)) ? ranks & ~(1 << ACE) : ranks;
}

/** How much a declarer wants to keep this card of the hand. */
export function keepingWorth(options: Options, hand: CardSet, trump: Trump, card: Card): number {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (card === JOKER || card === mightyFor(trump)) return 30;
  if (suit === trump) return 20 + rank / ACE;
  const held = withoutMighty(hand[suit], suit, trump);
  const bestMissing = highest(withoutMighty(WHOLE_SUIT & ~held, suit, trump));
  if (rank > bestMissing) return 10 + rank / ACE;
  if (card === killerFor(trump) && hand[JOKER_SUIT] === 0 && !hasCard(hand, mightyFor(trump))) return 5;
  const point = rank < TEN ? 0 : options.discardsCountFor === 'declarer' ? -1.6 : 1.6;
  const guardedKing = Number(rank === KING && COUNT[held] > 1);
  const behindWinner = highest(held) > bestMissing ? 0.5 : 0;
  return (trump === NO_TRUMP ? 1 : 0.6) * COUNT[held] + point + guardedKing + behindWinner + (0.1 * rank) / ACE;
}

/** Takes the least wanted card out of the hand. */
function shed(options: Options, hand: CardSet, trump: Trump): Card {
  let worst = NO_CARD;
  let least = Infinity;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    for (let ranks = hand[suit]; ranks !== 0; ranks &= ranks - 1) {
      const worth = keepingWorth(options, hand, trump, cardOf(suit, lowest(ranks)));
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
export function quickExchange(state: State): Move[] {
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
    const discards: Card[] = [];
    while (state.discards.length + discards.length < KITTY_SIZE) discards.push(shed(options, hand, trump));
    const buried = countPoints(discards) + countPoints(state.discards);
    const points = quickPoints(hand, 0, trump, true) + buried * prices.buriedPoint;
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
export function wantedCards(trump: Trump): Card[] {
  return trump === NO_TRUMP
    ? [mightyFor(trump), JOKER]
    : [mightyFor(trump), JOKER, cardOf(trump, ACE), cardOf(trump, KING)];
}

export function quickFriend(state: State): Move {
  const { trump, discards } = state;
  const hand = declarersHand(state);
  const wanted = wantedCards(trump).find((card) => !hasCard(hand, card) && !discards.includes(card));
  if (wanted !== undefined) return friendCard(wanted);
  let best = NO_CARD;
  let mostHelp = -Infinity;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    let missing = WHOLE_SUIT & ~hand[suit];
    for (const card of discards) if (suitOf(card) === suit) missing &= ~(1 << rankOf(card));
    if (missing === 0) continue;
    const rank = highest(missing);
    const losers = COUNT[hand[suit] & ((1 << rank) - 1)];
    const underMighty = Number(suit === suitOf(state.mighty));
    const help = rank + (suit === trump ? 2.2 : underMighty + (losers === 0 ? -2 : 0.15 * losers + 0.1));
    if (help > mostHelp) [best, mostHelp] = [cardOf(suit, rank), help];
  }
  return friendCard(best);
}
