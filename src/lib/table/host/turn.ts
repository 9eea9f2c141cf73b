import type { Move, Seat } from '$lib/games/game';
import type { Cancel } from '$lib/net/clock';
import type { Context } from '../context';
import type { Hand } from '../hand';

export const STAND_IN_LEVEL = 'club';
/** A timer that fires later than this was asleep with the host, when nobody could move. */
const LATE_MS = 2000;

/** One seat's turn, as the host waits on it: finds the move if a bot plays the seat, or if time runs out. */
export class Turn {
  readonly seat: Seat;
  readonly deadline: number | null = null;
  private cancelled = false;
  private readonly cancelTimer: Cancel | null = null;

  constructor(
    private readonly context: Context,
    private readonly hand: Hand,
    /** The bot that plays the seat. Null for a person. */
    readonly level: string | null,
    private readonly owner: { found(move: Move): void; overslept(): void },
  ) {
    const { clock, matchData } = context;
    const seconds = matchData.setup.turnSeconds;
    this.seat = hand.toMove;
    if (level !== null) void this.askBot(level);
    else if (seconds !== null) {
      const deadline = clock.now() + seconds * 1000;
      this.deadline = deadline;
      this.cancelTimer = clock.after(seconds * 1000, () =>
        clock.now() - deadline > LATE_MS ? owner.overslept() : this.timeOut(),
      );
    }
  }

  cancel(): void {
    this.cancelled = true;
    this.cancelTimer?.();
  }

  private timeOut(): void {
    const move = this.context.game.timeoutMove(this.hand.view(this.seat));
    if (move === null) void this.askBot(STAND_IN_LEVEL);
    else this.owner.found(move);
  }

  private async askBot(level: string): Promise<void> {
    const { bot, game } = this.context;
    const view = this.hand.view(this.seat);
    let move: Move | null;
    try {
      move = await bot({ game: game.id, level, view });
    } catch {
      move = null;
    }
    if (this.cancelled) return;
    this.owner.found(move !== null && view.legal.includes(move) ? move : (game.timeoutMove(view) ?? view.legal[0]));
  }
}
