import type { Component } from 'svelte';
import type { BaseView, Move, Seat } from '$lib/games/game';
import type { Position } from '$lib/practice/drills';

export type NameOf = (seat: Seat) => string;

/** One step of a finished game, such as a trick. */
export interface RecapRow {
  title: string;
  parts: { text: string; isOwn?: boolean; wins?: boolean }[];
}

/** What a game adds if its skill is measured, drilled and compared between friends. */
export interface Training<View extends BaseView = BaseView> {
  /** Those of the game's `Reviewer`, with their names. */
  skills: Record<string, () => string>;
  drills(): Promise<Position[]>;
  /** From the view at the end. */
  recap(view: View, nameOf: NameOf): RecapRow[];
}

/** How hints and reviews speak of one game. Everything is said from a view, so nothing hidden can slip out. */
export interface Coach<View extends BaseView = BaseView> {
  /** The least cost that is worth pointing out in a hint. */
  grain: number;
  /** What the scores measure. */
  scale(): string;
  score(value: number): string;
  cost(value: number): string;
  /** Of one move, or of the several in a plan. */
  choiceName(view: View, moves: readonly Move[], nameOf: NameOf): string;
  /** Something true of the position that speaks for the move, if there is any. */
  reason(view: View, move: Move): string | null;
  /** One of the `Reviewer`'s facts as a clause. Null for one that this release does not know. */
  fact(view: View, fact: string): string | null;
  /** A selector for the card on the board that this move is made with. */
  cardOf?(move: Move): string | null;
  /** When this was, in a word or two. */
  moment(view: View): string;
  /** Shows the cards that the viewer has not seen yet. */
  CardsOut?: Component<{ view: View }>;
  training?: Training<View>;
}
