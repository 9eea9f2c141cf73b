import type { Component } from 'svelte';
import type { DuelTypes } from '$lib/games/duel/duel';
import type { PlayedHand, Player } from '$lib/records/played-hand';
import type { BoardProps } from '$lib/ui/table/game-screen';

export interface Match {
  matchId: string;
  players: readonly Player[];
}

/** A way to play alone that keeps its own progress, and whose duels are ordinary matches. */
export interface Mode {
  /** Its page. */
  address: string;
  owns(match: Match): boolean;
  /** Runs as a duel is stored, whether or not its result is ever shown. It may run again for the same duel. */
  count(hand: PlayedHand, profileId: string): Promise<void>;
  /** Follows the verdict of a match that is over. It gives its buttons to `chrome.resultActions`. */
  Result: Component<BoardProps<DuelTypes>>;
  /** What a hint, an undo or Autoplay would cost, if anything. */
  costOfHelp?(match: Match): string | undefined;
}
