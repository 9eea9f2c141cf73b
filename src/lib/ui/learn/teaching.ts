import type { BaseView, Move } from '$lib/games/game';
import type { NameOf } from '../coach/coach';

/** How the coach guides one game's board. Like a hint, it works from the learner's view alone. */
export interface Teaching<View extends BaseView = BaseView> {
  /** What to tap next on the way to these moves, with the board as it stands. */
  nextTap(view: View, moves: readonly Move[]): Element | null;
  /** Whether the board asks for another move in the same tap as the one that led to this view. */
  isMidTap(view: View): boolean;
  /** Suggests these moves. */
  advice(view: View, moves: readonly Move[], nameOf: NameOf): string;
  /** What is going on, for while the learner waits. */
  commentary(view: View, nameOf: NameOf): string;
}
