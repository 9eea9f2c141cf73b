import { JOKER, SUITS, mightyFor, rankOf, suitOf, ACE, TEN, type Card, type Trump } from '$lib/games/mighty/cards';
import { best } from './best';

/** The points that the declarer's side can expect with this hand and trump. */
export function expectedPoints(hand: readonly Card[], trump: Trump): number {
  const worth = (card: Card): number => {
    if (card === JOKER || card === mightyFor(trump)) return 1.6;
    if (suitOf(card) === trump) return 0.9 + 0.2 * Math.max(0, rankOf(card) - TEN);
    return rankOf(card) === ACE ? 0.7 : 0;
  };
  return hand.reduce((sum, card) => sum + worth(card), 7);
}

/** The suit in which this hand would do best as declarer. */
export function bestTrump(hand: readonly Card[]): Trump {
  return best(SUITS, (suit) => expectedPoints(hand, suit));
}
