import type { Cancel, Clock } from './clock';
import type { Connection, DialFailure } from './transport';

const QUICK_DIALS = 10;
const QUICK_GAP = 2000;
const SLOW_GAP = 8000;
const LEAST_GAP = 500;
const LONGEST_ABSENT_GAP = 240_000;

type Dial = (done: (result: Connection | DialFailure) => void) => Cancel;

/** When to dial one device that is not connected. Dials overlap, since the one in hand may have been lost. */
export class Redialler {
  private readonly unfinished = new Set<Cancel>();
  private dialledAt = -Infinity;
  private dueAt = 0;
  private dials = 0;
  private absences = 0;

  constructor(
    private readonly clock: Clock,
    private readonly dial: Dial,
    private readonly connected: (connection: Connection) => void,
  ) {}

  /** Forgets past failures, and makes the next dial due after `wait`. */
  restart(wait: number): void {
    this.dials = 0;
    this.absences = 0;
    this.dueAt = Math.max(this.clock.now() + wait, this.dialledAt + LEAST_GAP);
  }

  dialIfDue(): void {
    const now = this.clock.now();
    if (now < this.dueAt) return;
    this.dialledAt = now;
    this.dueAt = now + (++this.dials < QUICK_DIALS ? QUICK_GAP : SLOW_GAP) - LEAST_GAP;
    const cancel = this.dial((result) => {
      this.unfinished.delete(cancel);
      if (typeof result !== 'string') return this.connected(result);
      // Whoever is away from the broker dials us on coming back, and a browser has only so many connections.
      if (result === 'absent') this.dueAt = now + Math.min(QUICK_GAP * 2 ** ++this.absences, LONGEST_ABSENT_GAP);
    });
    this.unfinished.add(cancel);
  }

  cancel(): void {
    for (const cancel of this.unfinished) cancel();
    this.unfinished.clear();
  }
}
