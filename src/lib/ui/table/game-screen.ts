import type { Component, Snippet } from 'svelte';
import type { GameTypes } from '$lib/games/game';
import type { TableSnapshot } from '$lib/table/table';
import type { Cue } from '../app/feedback';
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
  /** The foot of a result: whether the deal was fair, and the ways to go on. `next` labels the next deal. */
  resultActions: Snippet<[next: string]>;
  /** A replay's open cards, which a board shows in place of the viewer's hand. */
  openCards?: Snippet;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  live: LiveTable<T>;
  view: T['view'];
  chrome: Chrome;
}

/** How one snapshot is played out. */
export interface Beat {
  /** Milliseconds for which it stays before the next is shown. */
  hold: number;
  cues: Cue[];
  /** For a screen reader. */
  words: string[];
}

/** What a game gives the table screen. */
export interface GameScreen<T extends GameTypes = GameTypes> {
  /** Fills the screen, and draws the result too, in an element with `data-testid="result"`. */
  Board: Component<BoardProps<T>>;
  /** The game's own entries in the table's menu. */
  Menu?: Component<{ live: LiveTable<T>; close: () => void }>;
  /** How much of a bot's usual pause this move gets. It must follow from public facts, or the pause gives cards away. */
  thinkingShare?(view: T['view']): number;
  /** Called once for each new view. `isNewDeal` is true for the first of a deal. */
  beat(snapshot: TableSnapshot<T>, isNewDeal: boolean): Beat;
}
