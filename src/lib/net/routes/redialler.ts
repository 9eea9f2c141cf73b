import { Backoff } from '../backoff';
import type { Cancel, Clock, RandomBytes } from '../clock';
import type { Connection, DialFailure } from '../transport';

/** Most silences are short, so the first dials follow each other closely. */
const QUICK_DIALS = 5;
const QUICK_GAP = 1500;
const SLOW_GAPS = [3000, 12_000] as const;
const ABSENT_GAPS = [4000, 240_000] as const;
const LEAST_GAP = 500;

type Dial = (done: (result: Connection | DialFailure) => void) => Cancel;

/** When to dial one device that is not connected. Dials overlap, since the one in hand may have been lost. */
export class Redialler {
  private readonly clock: Clock;
  private readonly unfinished = new Set<Cancel>();
  private readonly silences: Backoff;
  private readonly absences: Backoff;
  private dialledAt = -Infinity;
  private dueAt = 0;
  private dials = 0;

  constructor(
    { clock, randomBytes }: { clock: Clock; randomBytes: RandomBytes },
    private readonly dial: Dial,
    private readonly connected: (connection: Connection) => void,
  ) {
    this.clock = clock;
    this.silences = new Backoff(randomBytes, ...SLOW_GAPS);
    this.absences = new Backoff(randomBytes, ...ABSENT_GAPS);
  }

  /** Forgets past failures, and makes the next dial due after `wait`. */
  restart(wait: number): void {
    this.dials = 0;
    this.silences.reset();
    this.absences.reset();
    this.dueAt = Math.max(this.clock.now() + wait, this.dialledAt + LEAST_GAP);
  }

  dialIfDue(): void {
    const now = this.clock.now();
    if (now < this.dueAt) return;
    this.dialledAt = now;
    this.dueAt = now + (++this.dials < QUICK_DIALS ? QUICK_GAP : this.silences.next());
    const cancel = this.dial((result) => {
      this.unfinished.delete(cancel);
      if (typeof result !== 'string') return this.connected(result);
      // Whoever is away from the server dials us on coming back, and a browser has only so many connections.
      if (result === 'absent') this.dueAt = now + this.absences.next();
    });
    this.unfinished.add(cancel);
  }

  cancel(): void {
    for (const cancel of this.unfinished) cancel();
    this.unfinished.clear();
  }
}
