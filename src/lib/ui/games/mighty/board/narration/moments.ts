import { NO_CARD } from '$lib/games/mighty/cards';
import type { Event } from '$lib/games/mighty/events';
import { Kind, cardPlayed, kindOf } from '$lib/games/mighty/moves';
import { jokerCalledBy, trickRules } from '$lib/games/mighty/phases/tricks';
import type { View } from '$lib/games/mighty/view';
import { trumpInForce } from '../trick-facts';

/** What the whole table would look up at. */
export type Moment = 'run' | 'miss' | 'kill' | 'jokerCall' | 'mighty' | 'friend';

/** The view is the one that the event led to. */
export function momentOf(view: View, event: Event): Moment | null {
  if (event.type === 'killed') return 'kill';
  if (event.type === 'friendRevealed') return 'friend';
  if (event.type !== 'move') return null;
  const kind = kindOf(event.move);
  if (kind === Kind.run) return 'run';
  if (kind === Kind.kill) return view.kills.at(-1)?.dead === null ? 'miss' : null;
  if (kind > Kind.callJoker) return null;
  const rules = trickRules(view.options, trumpInForce(view));
  if (cardPlayed(event.move) === rules.mighty) return 'mighty';
  if (view.tricks.at(-1)?.plays.length !== 1) return null;
  const joker = jokerCalledBy(rules, view.tricks.length - 1, event.move);
  const hasFallen = view.tricks.some(({ plays }) => plays.map(cardPlayed).includes(joker));
  return joker === NO_CARD || hasFallen ? null : 'jokerCall';
}
