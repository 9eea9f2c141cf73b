import { NOBODY, type BaseView, type Game, type Move, type Seat, type Viewer } from '$lib/games/game';
import { accept, type Checked, type Problem } from '$lib/core/problem';
import type { HandEnd } from './host/lineup';
import type { Log, Start } from './log';

/** One hand or duel in play: the full state, which only a host and a finished hand's replay have. */
export class Hand {
  readonly moves: [Seat, Move][] = [];
  /** The steps at which a seat had more than one move. */
  readonly choices: number[] = [];
  /** Every move as a record writes it, those of the start too. */
  readonly texts: string[] = [];

  private constructor(
    private readonly game: Game,
    readonly start: Start,
    private readonly state: unknown,
  ) {}

  static replay(game: Game, options: unknown, start: Start, moves: Log['moves'] = []): Checked<Hand> {
    const deal = game.parseDeal(options, start.dealt);
    if (!deal.ok) return deal;
    const hand = new Hand(game, start, game.start(options, deal.value));
    for (const text of start.moves) {
      const problem = hand.playText(text);
      if (problem) return { ok: false, problem };
    }
    hand.moves.length = 0;
    hand.choices.length = 0;
    for (const [seat, move] of moves) {
      const problem = hand.whyIllegal(seat, move);
      if (problem) return { ok: false, problem };
      hand.play(seat, move);
    }
    return accept(hand);
  }

  get step(): number {
    return this.moves.length;
  }

  get toMove(): Seat {
    return this.game.toMove(this.state);
  }

  get end(): HandEnd | null {
    const outcome = this.toMove === NOBODY ? this.game.outcome(this.state) : null;
    return outcome && { ...outcome, nextDealer: this.game.nextDealer(this.state) };
  }

  view(viewer: Viewer): BaseView {
    return this.game.view(this.state, viewer);
  }

  events(seat: Seat, move: Move, viewer: Viewer): unknown[] {
    return this.game.events(this.state, seat, move, viewer);
  }

  whyIllegal(seat: Seat, move: Move): Problem | null {
    return this.game.whyIllegal(this.state, seat, move);
  }

  claim(): [Seat, Move][] | null {
    return this.game.claim?.(this.state) ?? null;
  }

  play(seat: Seat, move: Move): void {
    if (this.game.legalMoves(this.state).length > 1) this.choices.push(this.step);
    this.moves.push([seat, move]);
    this.texts.push(this.game.writeMove(this.state, seat, move));
    this.game.apply(this.state, seat, move);
  }

  playText(text: string): Problem | null {
    const parsed = this.game.parseMove(this.state, text);
    if (!parsed.ok) return parsed.problem;
    const { seat, move } = parsed.value;
    const problem = this.whyIllegal(seat, move);
    if (!problem) this.play(seat, move);
    return problem;
  }

  /** The step of the last move made for any of these seats, or -1. */
  lastStepOf(seats: readonly Viewer[]): number {
    let step = this.step - 1;
    while (step >= 0 && !seats.includes(this.moves[step][0])) step--;
    return step;
  }
}
