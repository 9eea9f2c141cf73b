import type { BaseView, Game, Move, Seat, Viewer } from '../../src/lib/games/game';

/** A point in a hand: its deal and the moves since. The same point is the same object on every device. */
export class Position {
  readonly depth: number;
  isOver = false;
  /** Each seat and move that a player, a bot or the timer chose here. */
  readonly chosen = new Set<string>();
  private readonly children = new Map<string, Position>();

  constructor(
    readonly parent: Position | null = null,
    readonly seat: Seat = -1,
    readonly move: Move = -1,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get path(): string {
    return this.parent ? `${this.parent.path} ${this.seat}:${this.move}` : 'deal';
  }

  after(seat: Seat, move: Move) {
    const key = `${seat}:${move}`;
    if (!this.children.has(key)) this.children.set(key, new Position(this, seat, move));
    return this.children.get(key)!;
  }

  leadsTo(later: Position | null): boolean {
    while (later && later.depth > this.depth) later = later.parent;
    return later === this;
  }
}

/** Watches a game's rules being called, to know the position and the viewer that every view was really made for. */
export class Positions {
  readonly game: Game;
  readonly ofView = new WeakMap<object, Position>();
  /** For views, and for lists of events. */
  readonly madeFor = new WeakMap<object, Viewer>();

  constructor(rules: Game) {
    const deals = new Map<string, Position>();
    const ofState = new WeakMap<object, Position>();
    this.game = {
      ...rules,
      start(options, deal) {
        const key = JSON.stringify(rules.writeDeal(deal));
        if (!deals.has(key)) deals.set(key, new Position());
        const state = rules.start(options, deal);
        ofState.set(state as object, deals.get(key)!);
        return state;
      },
      apply(state, seat, move) {
        const position = ofState.get(state as object)!.after(seat, move);
        ofState.set(state as object, position);
        rules.apply(state, seat, move);
        position.isOver = rules.outcome(state) !== null;
      },
      view: (state, viewer) => {
        const view = rules.view(state, viewer);
        this.ofView.set(view, ofState.get(state as object)!);
        this.madeFor.set(view, viewer);
        return view;
      },
      events: (state, seat, move, viewer) => {
        const events = [...rules.events(state, seat, move, viewer)];
        this.madeFor.set(events, viewer);
        return events;
      },
      timeoutMove: (view) => {
        const move = rules.timeoutMove(view);
        return move === null ? null : this.choose(view, move);
      },
    };
  }

  choose(view: BaseView, move: Move) {
    this.ofView.get(view)?.chosen.add(`${view.seat}:${move}`);
    return move;
  }
}
