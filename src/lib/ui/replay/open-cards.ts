import type { Component } from 'svelte';
import type { GameTypes, Seat } from '$lib/games/game';

export interface OpenCardsProps<T extends GameTypes = GameTypes> {
  position: T['state'];
  viewer: Seat;
  nameOf: (seat: Seat) => string;
}

/** How one game shows all its cards in a replay. */
export interface OpenCards<T extends GameTypes = GameTypes> {
  /** Takes the place of the viewer's hand. */
  Hands: Component<OpenCardsProps<T>>;
  /** The viewer's view, with whatever lies face down on the table turned up. */
  view?(state: T['state'], viewer: Seat): T['view'];
}
