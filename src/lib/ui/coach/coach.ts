import type { Component } from 'svelte';
import type { BaseView, Move, Seat } from '$lib/games/game';

export type NameOf = (seat: Seat) => string;

/** How hints and reviews speak of one game. Everything is said from a view, so nothing hidden can slip out. */
export interface Coach<View extends BaseView = BaseView> {
  /** The least cost that is worth pointing out. */
  grain: number;
  /** What the scores measure. */
  scale(): string;
  score(value: number): string;
  cost(value: number): string;
  moveName(view: View, move: Move, nameOf: NameOf): string;
  /** Something true of the position that speaks for the move, if there is any. */
  reason(view: View, move: Move): string | null;
  /** When this was, in a word or two. */
  moment(view: View): string;
  /** The position, in a few lines. */
  situation(view: View, nameOf: NameOf): string[];
  /** Shows the cards that the viewer has not seen yet. */
  CardsOut?: Component<{ view: View }>;
}
