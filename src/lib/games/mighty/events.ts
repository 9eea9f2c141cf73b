import { NOBODY, type Move, type Seat, type Viewer } from '../game';
import { applyMove } from './engine';
import { KEEP } from './moves';
import { copyState, type State } from './state';
import { isLeading } from './tricks';

export type Event =
  /** A call, the contract, the friend call or a card. */
  | { type: 'move'; seat: Seat; move: Move }
  | { type: 'discard'; seat: Seat }
  | { type: 'auctionWon'; seat: Seat; move: Move }
  /** Null for a solo. */
  | { type: 'friendRevealed'; friend: Seat | null }
  | { type: 'trickWon'; seat: Seat; points: number }
  | { type: 'thrownIn' };

export function eventsOf(before: State, seat: Seat, move: Move, viewer: Viewer): Event[] {
  if (move === KEEP && viewer !== seat) return [];
  const after = copyState(before);
  applyMove(after, move);
  const events: Event[] = [before.phase === 'discard' ? { type: 'discard', seat } : { type: 'move', seat, move }];
  if (after.phase === 'thrownIn') events.push({ type: 'thrownIn' });
  if (after.phase === 'discard' && before.phase !== 'discard') {
    events.push({ type: 'auctionWon', seat: after.declarer, move: after.bid });
  }
  if (before.phase !== 'tricks') return events;
  if (after.friendRevealed && !before.friendRevealed) {
    events.push({ type: 'friendRevealed', friend: after.friend === NOBODY ? null : after.friend });
  }
  if (isLeading(after)) events.push({ type: 'trickWon', seat: after.winner, points: after.trickPoints });
  return events;
}
