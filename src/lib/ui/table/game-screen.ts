import type { Component, Snippet } from 'svelte';
import type { GameTypes } from '$lib/games/game';
import type { TableSnapshot } from '$lib/table/table';
import type { Pacer } from './beat';
import type { LiveTable } from './live-table.svelte';

/** The parts of a table that are the same in every game. A board decides where each goes. */
export interface Chrome {
  menuButton: Snippet;
  /** A room's chat button. Empty against bots. */
  corner: Snippet;
  /** A room's talk, for the side of a wide screen. Empty against bots. */
  side: Snippet;
  /** To be in sight in every phase. Under 360 px it hides itself, and the menu has it. */
  autoplay: Snippet;
  /** The foot of a result: whether the deal was fair, and the ways to go on. `next` labels the next deal, and `ways` stands in for those of a match that is over. */
  resultActions: Snippet<[next: string, ways?: Snippet]>;
  /** What a result says, where the game's own words would not fit. */
  verdict?: { title: string; note: string };
  /** A replay's open cards, which a board shows in place of the viewer's hand. */
  openCards?: Snippet;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  live: LiveTable<T>;
  view: T['view'];
  chrome: Chrome;
}

/** What a game gives the table screen. */
export interface GameScreen<T extends GameTypes = GameTypes> extends Pacer<T> {
  /** Fills the screen, and draws the result too, in an element with `data-testid="result"`. */
  Board: Component<BoardProps<T>>;
  /** What the player must be told before they are given a hint, an undo or Autoplay, if anything. */
  costOfHelp?(snapshot: TableSnapshot<T>): string | undefined;
  /** The game's own entries in the table's menu. */
  Menu?: Component<{ live: LiveTable<T>; close: () => void }>;
}
