import type { Move } from '$lib/games/game';
import { isJoker, suitOf, type Card } from '$lib/games/mighty/cards';
import { knowledgeOf } from '$lib/games/mighty/knowledge';
import { NO_MOVE, TAKE_BLIND, TAKE_OPEN, argumentOf, trumpOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import { bestTrump, expectedPoints } from './hand-value';
import type { Style } from './style';
import { best } from './weigh';

// The two moves that can bring a card into the hand.

/** Keeps the open card if it does more for the hand than an unseen one would on average. */
export function chooseTake(view: View, style: Style): Move {
  const { options, hand } = view;
  const likeliest = bestTrump(hand, options);
  const worth = (card: Card): number => {
    const trumps = isJoker(card) || suitOf(card) === likeliest ? [likeliest] : [likeliest, suitOf(card)];
    return Math.max(...trumps.map((trump) => expectedPoints(options, [...hand, card], trump)));
  };
  const unseen = [...knowledgeOf(view).places.keys()];
  const usual = unseen.reduce((sum, card) => sum + worth(card), 0) / unseen.length;
  return worth(view.offered ?? 0) >= usual + style.toKeepOpen ? TAKE_OPEN : TAKE_BLIND;
}

/** What the declarer's hand would be worth with this card. Naming it sends it to the pool, of which the declarer gets most. */
export function worthWith({ options, hand, bid }: Pick<View, 'options' | 'hand' | 'bid'>, card: Card): number {
  if (hand.includes(card)) return -Infinity;
  // Of cards that add the same, the highest.
  return expectedPoints(options, [...hand, card], trumpOf(bid?.move ?? NO_MOVE)) + card / 1000;
}

export function chooseKill(view: View): Move {
  return best(view.legal, (move) => worthWith(view, argumentOf(move)));
}
