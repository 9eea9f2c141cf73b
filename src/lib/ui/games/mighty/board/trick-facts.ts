import type { Move, Seat } from '$lib/games/game';
import { NO_TRUMP, isPointCard, type Card, type Trump } from '$lib/games/mighty/cards';
import { cardPlayed, trumpOf } from '$lib/games/mighty/moves';
import { callsJoker, trickRules } from '$lib/games/mighty/phases/tricks';
import { cardsPlayedBy, isFinished, playersOf, type Trick, type View } from '$lib/games/mighty/view';
import type { Claim } from '$lib/table/table';

export function trumpInForce(view: View): Trump {
  return view.contract === null ? NO_TRUMP : trumpOf(view.contract);
}

export function isCardPlay({ phase }: View): boolean {
  return phase === 'tricks' || phase === 'over';
}

export function finishedTricks(view: View): Trick[] {
  return view.tricks.filter((trick) => isFinished(view, trick));
}

/** The trick that has been led and is not complete. */
export function openTrick(view: View): Trick | undefined {
  const last = view.tricks.at(-1);
  return isFinished(view, last) ? undefined : last;
}

export function isJokerCall(view: View, index: number, lead: Move): boolean {
  return callsJoker(trickRules(view.options, trumpInForce(view)), index, lead);
}

export function claimedCards(view: View, { seat, moves }: Claim): Card[] {
  return cardsPlayedBy(view, seat).slice(-Math.ceil(moves / playersOf(view).length));
}

/** The point cards that lie before a seat, in the order won. None while the rules hide them. */
export function capturedBy(view: View, seat: Seat): Card[] {
  if (view.points === null) return [];
  const won = finishedTricks(view).filter(({ winner }) => winner === seat);
  return won.flatMap(({ plays }) => plays.map(cardPlayed)).filter(isPointCard);
}
