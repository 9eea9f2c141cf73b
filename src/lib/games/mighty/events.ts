import { NOBODY, type Move, type Seat, type Viewer } from '../game';
import { applyMove } from './engine';
import { KEEP } from './moves';
import { isLeading, trickWorth } from './phases/tricks';
import { copyState, isOut, seatsAt, type State } from './state';
import { arePointsHidden } from './view';

export type Event =
  /** A take, a call, a card named to kill, the contract, the friend call or a card. */
  | { type: 'move'; seat: Seat; move: Move }
  | { type: 'discard'; seat: Seat }
  | { type: 'auctionWon'; seat: Seat; move: Move }
  | { type: 'killed'; seat: Seat }
  /** Null for a solo. */
  | { type: 'friendRevealed'; friend: Seat | null }
  /** The points are null while the rules hide them. */
  | { type: 'trickWon'; seat: Seat; points: number | null }
  | { type: 'thrownIn' };

export function eventsOf(before: State, seat: Seat, move: Move, viewer: Viewer): Event[] {
  if (move === KEEP && viewer !== seat) return [];
  const after = copyState(before);
  applyMove(after, move);
  const events: Event[] = [before.phase === 'discard' ? { type: 'discard', seat } : { type: 'move', seat, move }];
  if (after.phase === 'thrownIn') events.push({ type: 'thrownIn' });
  if (['auction', 'runPoll'].includes(before.phase) && ['kill', 'discard'].includes(after.phase)) {
    events.push({ type: 'auctionWon', seat: after.declarer, move: after.bid });
  }
  const dead = seatsAt(after.layout).find((other) => isOut(after, other) && !isOut(before, other));
  if (dead !== undefined) events.push({ type: 'killed', seat: dead });
  if (before.phase !== 'tricks') return events;
  if (after.friendRevealed && !before.friendRevealed) {
    events.push({ type: 'friendRevealed', friend: after.friend === NOBODY ? null : after.friend });
  }
  if (isLeading(after)) {
    events.push({ type: 'trickWon', seat: after.winner, points: arePointsHidden(after) ? null : trickWorth(after) });
  }
  return events;
}
