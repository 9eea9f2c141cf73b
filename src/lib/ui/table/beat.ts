import type { GameTypes } from '$lib/games/game';
import type { TableSnapshot } from '$lib/table/table';
import type { Cue } from '../app/feedback';

/** How one snapshot is played out. */
export interface Beat {
  /** Milliseconds for which it stays before the next is shown. */
  hold: number;
  cues: Cue[];
  /** For a screen reader. */
  words: string[];
  /** The board makes the player's move by itself, so they are not called to it. */
  isFormality?: boolean;
}

export interface Pacer<T extends GameTypes = GameTypes> {
  /** Called once for each new view. `isNewDeal` is true for the first of a deal. */
  beat(snapshot: TableSnapshot<T>, isNewDeal: boolean): Beat;
  /** Whether the viewer's seat has no more part in this deal. Bots then keep nobody waiting. */
  isOnlooker?(view: T['view']): boolean;
}
