import type { Move, Seat } from '$lib/games/game';
import type { Problem } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import { RESEND_MS, type Context } from '../context';
import type { Message, MessageOf, Update } from '../protocol';

/** What this device has asked of the host, sent again to whoever hosts until it is answered. */
export class Requests {
  pending: Move[] = [];
  refusal: Problem | null = null;
  /** Where the first pending move is aimed. Each of the others follows the one before. */
  private aim: { deal: number; step: number; seat: Seat; joined?: boolean; claims?: boolean } | null = null;
  /** Told with the deal that goes without it. */
  private refusedEntry: Problem | null = null;
  private wish: MessageOf<'next' | 'stop'> | null = null;
  private sent: { to: DeviceId; at: number } | null = null;

  constructor(private readonly context: Context) {}

  play(shown: Update, moves: Move[], claims: boolean): void {
    const { seat } = shown.view;
    if (seat === null) return this.refuse({ key: 'problem_table_not_your_seat' });
    // The link would drop it as malformed, and it would wait for ever.
    if (moves.some((move) => move !== (move & 0x7fffffff))) return this.refuse({ key: 'problem_table_no_such_move' });
    if (this.pending.length === 0) {
      this.aim = { deal: shown.deal, step: shown.step, seat, claims: claims || undefined };
      this.sent = null;
    }
    this.pending = [...this.pending, ...moves];
    this.refusal = null;
  }

  ask(type: 'next' | 'stop', deal: number): void {
    if (this.wish?.type !== 'stop') this.wish = { type, deal };
    this.sent = null;
  }

  /** Only a wish to stop outlives a deal. */
  beginDeal(deal: number): void {
    this.refuse(this.refusedEntry);
    this.refusedEntry = null;
    this.wish = this.wish?.type === 'stop' ? { type: 'stop', deal } : null;
    this.sent = null;
  }

  refuse(problem: Problem | null): void {
    this.pending = [];
    this.refusal = problem;
  }

  receiveUpdate({ step, own, claim }: Update): void {
    const { aim, pending } = this;
    if (!aim || pending.length === 0 || step <= aim.step) return;
    if (aim.claims && claim?.seat === aim.seat) return this.refuse(null);
    const anyTime = this.context.game.ignoresTurn(pending[0]);
    if (own && own[1] === pending[0] && (anyTime ? own[0] >= aim.step : own[0] === aim.step)) {
      this.pending = pending.slice(1);
      this.aim = { ...aim, step: own[0] + 1, joined: this.context.alone || undefined };
      this.sent = null;
    } else if (!anyTime) this.refuse({ key: 'problem_table_stale' });
  }

  receiveRefusal({ deal, step, problem }: MessageOf<'refusal'>): void {
    if (step === null) this.refusedEntry = problem;
    // A repeat was made the first time, as the view will show.
    else if (problem.key === 'problem_table_repeated') return;
    else if (this.pending.length > 0 && deal === this.aim?.deal && step === this.aim.step) this.refuse(problem);
  }

  review(host: DeviceId | null): void {
    const { clock, mesh, send } = this.context;
    const due: Message[] = this.wish ? [this.wish] : [];
    if (this.aim && this.pending.length > 0) due.push({ type: 'move', ...this.aim, move: this.pending[0] });
    if (host === null || due.length === 0) {
      this.sent = null;
      return;
    }
    if (
      this.sent?.to === host &&
      (clock.now() - this.sent.at < RESEND_MS || mesh.health(host).stalledFor >= RESEND_MS)
    ) {
      return;
    }
    this.sent = { to: host, at: clock.now() };
    for (const message of due) send(host, message);
  }
}
