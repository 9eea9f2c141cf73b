import type { Move } from '$lib/games/game';
import { ACE, KING, NO_TRUMP, SUITS, isJoker, mightyFor } from '$lib/games/mighty/cards';
import { rankOf, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { FRIEND_NONE, friendCard, numberOf, trumpOf } from '$lib/games/mighty/moves';
import { callableCards } from '$lib/games/mighty/phases/exchange';
import type { View } from '$lib/games/mighty/view';
import { strongJoker, topRun } from './hand-value';
import { best } from './weigh';

/** The highest contract that survives one lost trick, even a rich one. */
const SAFE_WITH_A_LOSER = 16;

/** Whether the hand takes every trick, or all but one that the contract can spare. A solo pays double. */
function needsNoFriend({ options, hand, discards }: View, trump: Trump, contract: number): boolean {
  const { jokers, tricks } = layoutOf(options);
  const masters = [mightyFor(trump), ...jokers];
  if (!masters.every((card) => hand.includes(card))) return false;
  const trumps = hand.filter((card) => suitOf(card) === trump).length;
  if (trump !== NO_TRUMP && trumps < 5) return false;
  const winners = SUITS.reduce((sum, suit) => {
    const run = topRun(hand, suit, trump, discards).length;
    // Once the top trumps and the joker have drawn the others, the small ones win too.
    return sum + (suit === trump && run >= 2 && run + trumps >= 8 ? trumps : run);
  }, masters.length);
  return tricks - winners <= (contract <= SAFE_WITH_A_LOSER ? 1 : 0);
}

/** How much the declarer wants the holder of this card as friend. */
function helpOf({ options, hand }: View, trump: Trump, card: Card): number {
  if (card === mightyFor(trump)) return 100;
  if (isJoker(card)) return card === strongJoker(options, trump) ? 90 : 21.5;
  if (suitOf(card) === trump) return rankOf(card) + (rankOf(card) >= KING ? 10 : 2.2);
  // A side suit's best card helps only if there are cards of that suit to lead to it.
  const held = hand.filter((other) => suitOf(other) === suitOf(card) && other !== mightyFor(trump));
  const losers = held.filter((other) => other < card).length;
  const rank = suitOf(card) === suitOf(mightyFor(trump)) ? Math.min(ACE, rankOf(card) + 1) : rankOf(card);
  return rank + (losers === 0 ? -2 : 0.15 * losers + 0.1);
}

/** The call that `club` makes, given the declarer's view once the contract is stated. */
export function suggestFriend(view: View): Move {
  const contract = view.contract ?? view.bid?.move ?? 0;
  const trump = trumpOf(contract);
  if (needsNoFriend(view, trump, numberOf(contract))) return FRIEND_NONE;
  const missing = callableCards(view.options, trump).filter(
    (card) => !view.hand.includes(card) && !view.discards.includes(card),
  );
  return friendCard(best(missing, (card) => helpOf(view, trump, card)));
}
