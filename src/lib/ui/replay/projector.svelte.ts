import type { Seat } from '$lib/games/game';
import type { Cancel } from '$lib/net/clock';
import type { TableSnapshot } from '$lib/table/table';
import type { GameScreen } from '../table/game-screen';
import { LiveTable } from '../table/live-table.svelte';
import type { OpenCards } from './open-cards';
import type { Recording } from './recording';
import { stillTable } from './still-table';

type Listener = (snapshot: TableSnapshot) => void;

/** Shows a recording on a game's own board, through a table at which nobody can act. */
export class Projector {
  readonly live: LiveTable;
  playing = $state(false);
  #step = $state(0);
  #viewer: Seat = $state(0);
  #isOpen = $state(false);
  #current: TableSnapshot;
  /** The live table, which is shown a jump as a jump. */
  #show: Listener | null = null;
  /** A board's own listeners, such as its log, which hear every move that a jump passes over. */
  #followers: Listener[] = [];

  constructor(
    readonly recording: Recording,
    readonly revealed: OpenCards,
    screen: GameScreen,
  ) {
    this.#viewer = recording.source.seat;
    this.#current = this.#snapshot();
    const table = stillTable(
      () => this.#current,
      (listener) => this.#subscribe(listener),
    );
    this.live = new LiveTable(table, screen);
    this.live.isReplay = true;
  }

  get step(): number {
    return this.#step;
  }

  get viewer(): Seat {
    return this.#viewer;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** One step forward is played out. Any other is a jump. */
  goTo(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.recording.lastStep));
    if (step === this.#step) return;
    const events = step === this.#step + 1 ? this.recording.eventsInto(step, this.#viewer) : [];
    for (const follower of this.#followers) this.#tell(follower, this.#step, step);
    this.#step = step;
    if (step === this.recording.lastStep) this.playing = false;
    this.#redraw(events);
  }

  /** A step of the player's own, which stops the playing. */
  seek(step: number): void {
    this.playing = false;
    this.goTo(step);
  }

  togglePlaying(): void {
    if (this.#step === this.recording.lastStep) this.goTo(0);
    this.playing = !this.playing && this.recording.lastStep > 0;
  }

  lookFrom(viewer: Seat): void {
    this.#viewer = viewer;
    this.#redraw();
  }

  toggleOpen(): void {
    this.#isOpen = !this.#isOpen;
    this.#redraw();
  }

  #snapshot(): TableSnapshot {
    const snapshot = this.recording.snapshotAt(this.#step, this.#viewer);
    const open = this.#isOpen && this.revealed.view?.(this.recording.stateAt(this.#step), this.#viewer);
    return open ? { ...snapshot, view: { ...open, legal: [] } } : snapshot;
  }

  #redraw(events: unknown[] = []): void {
    this.live.holding = false;
    this.#current = { ...this.#snapshot(), events };
    this.#show?.(this.#current);
  }

  #subscribe(listener: Listener): Cancel {
    if (this.#show === null) this.#show = listener;
    else {
      this.#followers.push(listener);
      this.#tell(listener, 0, this.#step);
    }
    return () => void (this.#followers = this.#followers.filter((other) => other !== listener));
  }

  #tell(follower: Listener, from: number, to: number): void {
    const { recording, viewer } = this;
    if (to < from) follower(recording.snapshotAt(to, viewer));
    for (let step = from + 1; step <= to; step++)
      follower({ ...recording.snapshotAt(step, viewer), events: recording.eventsInto(step, viewer) });
  }
}
