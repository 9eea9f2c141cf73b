import type { Move } from '$lib/games/game';
import { ACE, JOKER, KING, NO_TRUMP, QUEEN, SUITS, cardOf, mightyFor } from '$lib/games/mighty/cards';
import { FRIEND_FIRST, friendCard, trumpOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';

/** The call that `club` makes, given the declarer's view once the contract is stated. */
export function suggestFriend(view: View): Move {
  const trump = view.contract === null ? NO_TRUMP : trumpOf(view.contract);
  const topTrumps = trump === NO_TRUMP ? [] : [ACE, KING, QUEEN].map((rank) => cardOf(trump, rank));
  const wanted = [mightyFor(trump), JOKER, ...topTrumps, ...SUITS.map((suit) => cardOf(suit, ACE))];
  const missing = wanted.find((card) => !view.hand.includes(card) && !view.discards.includes(card));
  return missing === undefined ? FRIEND_FIRST : friendCard(missing);
}
