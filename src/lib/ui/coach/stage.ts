import type { BaseView, Move } from '$lib/games/game';
import type { TableSnapshot } from '$lib/table/table';
import { stillTable } from '../replay/still-table';
import type { GameScreen } from '../table/game-screen';
import { LiveTable } from '../table/live-table.svelte';

/** One position on a game's own board, and whatever the coach shows from there. */
export class Stage {
  readonly live: LiveTable;
  readonly #first: TableSnapshot;
  #current: TableSnapshot;
  readonly #listeners = new Set<(snapshot: TableSnapshot) => void>();

  /** With `onplay`, the board takes the moves that a view on show offers. */
  constructor(first: TableSnapshot, screen: GameScreen, onplay?: (moves: Move[]) => void) {
    this.#first = this.#current = first;
    const table = stillTable(
      () => this.#current,
      (listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    );
    if (onplay) table.play = table.claim = (...moves) => onplay(moves);
    this.live = new LiveTable(table, screen);
    this.live.isReplay = !onplay;
  }

  get isAtPosition(): boolean {
    return this.live.snapshot.view?.publicMoves === this.#first.view?.publicMoves;
  }

  show(view: BaseView, events: unknown[] = []): void {
    this.live.holding = false;
    this.#current = { ...this.#first, view, events };
    for (const listener of this.#listeners) listener(this.#current);
  }

  /** Back to the position, with nothing to be played. */
  rewind(): void {
    if (this.#first.view) this.show({ ...this.#first.view, legal: [] });
  }
}
