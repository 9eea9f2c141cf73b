import { untrack } from 'svelte';
import type { GameTypes, Move, Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import type { Table, TableSnapshot } from '$lib/table/table';
import { cue } from '../app/feedback';
import { nameOf } from '../app/players';
import { pace, pacedBot } from './bots';
import type { Pacer } from './beat';

/** With more snapshots than this waiting, as after a sleep, the screen jumps to the last. */
const MOST_BEHIND = 8;
const LINES_KEPT = 10;

/** A lesson's hold on the table. */
export interface Tutor {
  /** While the coach talks, nothing is asked of the player and a finished trick stays on the table. */
  readonly isTalking: boolean;
  allows(moves: Move[]): boolean;
}

/** A table as the screen shows it: each snapshot in turn, for as long as it takes to see. */
export class LiveTable<T extends GameTypes = GameTypes> {
  readonly table: Table<T>;
  /** May lag behind the table's own. */
  snapshot: TableSnapshot<T>;
  /** The latest lines for a screen reader. */
  spoken: { text: string }[] = $state.raw([]);
  /** Whether the snapshot is still being played out. Input is taken all the same. */
  holding = $state(false);
  /** A replay is only looked at: nothing in it can be picked up. */
  isReplay = false;
  tutor: Tutor | null = null;
  #autoplay = $state(false);
  readonly #pacer: Pacer<T>;
  readonly #unsubscribe: () => void;
  #wasFormality = false;
  #queue: TableSnapshot<T>[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The view that Autoplay is thinking about. */
  #asked: T['view'] | null = null;

  constructor(table: Table<T>, pacer: Pacer<T>) {
    this.table = table;
    this.#pacer = pacer;
    this.snapshot = $state.raw({ ...table.snapshot, view: null });
    this.#show(table.snapshot);
    this.#unsubscribe = table.subscribe((snapshot) => this.#receive(snapshot));
  }

  get autoplay(): boolean {
    return this.#autoplay;
  }

  set autoplay(on: boolean) {
    this.#autoplay = on;
    this.#setPace();
    this.#letBotPlay();
  }

  /** Whether no other device is in the match. */
  get isSolo(): boolean {
    const { members, seats, ownSeats } = this.snapshot;
    const own = seats[ownSeats[0]]?.member.device;
    return members.every(({ device }) => device === null || device === own);
  }

  /** Whether several people take turns with this device. */
  get isShared(): boolean {
    return this.snapshot.ownSeats.length > 1;
  }

  get isAgainstBots(): boolean {
    return this.isSolo && !this.isShared;
  }

  /** Whether the player is being asked for a move, and has not made it yet. */
  get myTurn(): boolean {
    return this.#mayMove(this.snapshot) && !this.#autoplay && !this.tutor?.isTalking;
  }

  /** Whether the seat is spoken to as "you". */
  isOwn(seat: Seat): boolean {
    return isOwnSeat(this.snapshot, seat);
  }

  nameOf(seat: Seat): string {
    return seatName(this.snapshot, seat);
  }

  /** False only if a tutor has turned the moves down. A second tap, while the first is pending, does nothing. */
  play(...moves: Move[]): boolean {
    if (this.table.snapshot.pending.length > 0) return true;
    if (this.tutor?.allows(moves) === false) return false;
    this.table.play(...moves);
    return true;
  }

  claim(first: Move): void {
    this.table.claim(first);
  }

  undo(): void {
    this.autoplay = false;
    this.table.undo();
  }

  close(): void {
    this.autoplay = false;
    pace.hurry = false;
    this.#queue = [];
    clearTimeout(this.#timer);
    this.#unsubscribe();
  }

  #setPace(): void {
    const { view } = this.snapshot;
    pace.hurry = this.isAgainstBots && view !== null && !!this.#pacer.isOnlooker?.(view);
    pace.hurry ||= this.#autoplay && this.isSolo;
  }

  #mayMove({ view, pending, state }: TableSnapshot<T>): boolean {
    return state === 'playing' && pending.length === 0 && view !== null && view.legal.length > 0;
  }

  #receive(snapshot: TableSnapshot<T>): void {
    const last = this.#queue.at(-1) ?? this.snapshot;
    if (this.isShared && snapshot.viewer !== last.viewer) this.autoplay = false;
    // The player's own move and an undo never wait for an animation.
    const wentBack = snapshot.deal === last.deal && (snapshot.view?.publicMoves ?? 0) < (last.view?.publicMoves ?? 0);
    if (snapshot.pending.length > last.pending.length || wentBack || this.#queue.length >= MOST_BEHIND) {
      this.#queue = [];
      this.holding = false;
    }
    // Alone there is no host to wait for, so a move is shown only once it is stored.
    const isOnlyPending = snapshot.view === last.view && snapshot.pending.length > 0;
    if (!(isOnlyPending && this.isSolo)) this.#queue.push(snapshot);
    this.#advance();
  }

  #advance(): void {
    // A snapshot with the same view only brings news of the table, which need not wait.
    while (this.#queue.length > 0 && (!this.holding || this.#queue[0].view === this.snapshot.view)) {
      this.#show(this.#queue.splice(0, 1)[0]);
    }
    this.#letBotPlay();
  }

  #show(snapshot: TableSnapshot<T>): void {
    const before = this.snapshot;
    this.snapshot = snapshot;
    if (snapshot.view === null || snapshot.view === before.view) return;
    this.#setPace();
    const isNewDeal = snapshot.view.publicMoves === 0 && (before.view === null || snapshot.deal !== before.deal);
    const { hold, cues, words, isFormality = false } = this.#pacer.beat(snapshot, isNewDeal);
    const isAsked = this.myTurn && !isFormality;
    const turnCame = isAsked && (isNewDeal || this.#wasFormality || before.view?.legal.length === 0);
    this.#wasFormality = isFormality;
    for (const name of turnCame ? [...cues, 'turn' as const] : cues) cue(name);
    const text = [...words, ...(isAsked ? [m.your_turn()] : [])].join(' ');
    if (text) this.spoken = [...untrack(() => this.spoken), { text }].slice(-LINES_KEPT);

    clearTimeout(this.#timer);
    this.holding = hold > 0;
    pace.busyUntil = performance.now() + hold;
    this.#timer = setTimeout(() => {
      this.holding = false;
      this.#advance();
    }, hold);
  }

  #letBotPlay(): void {
    const { game, view } = this.table.snapshot;
    if (!this.#autoplay || view === null || view === this.#asked || !this.#mayMove(this.table.snapshot)) return;
    this.#asked = view;
    pacedBot({ game, level: 'club', view }).then(
      (move) => {
        if (this.#asked === view) this.#asked = null;
        if (!this.#autoplay || this.table.snapshot.view !== view || !this.#mayMove(this.table.snapshot)) return;
        this.table.noteAid('autoplay');
        this.table.play(move);
      },
      () => {
        this.#asked = null;
        this.autoplay = false;
      },
    );
  }
}

/** Not where people share a device, nor in a replay seen from another's seat. */
export function isOwnSeat({ viewer, ownSeats }: Pick<TableSnapshot, 'viewer' | 'ownSeats'>, seat: Seat): boolean {
  return seat === viewer && ownSeats.length === 1;
}

/** "You" for the viewer's own seat. */
export function seatName(snapshot: Pick<TableSnapshot, 'seats' | 'viewer' | 'ownSeats'>, seat: Seat): string {
  return isOwnSeat(snapshot, seat) ? m.you() : nameOf(snapshot.seats[seat].member);
}
