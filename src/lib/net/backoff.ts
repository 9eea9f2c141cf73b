import type { RandomBytes } from './clock';

/** Waits that double up to a ceiling. Each is off by up to a quarter, so that a club's phones do not try in step. */
export class Backoff {
  private tries = 0;

  constructor(
    private readonly randomBytes: RandomBytes,
    private readonly first: number,
    private readonly longest: number,
  ) {}

  /** Milliseconds until the next try. */
  next(): number {
    const wait = Math.min(this.first * 2 ** this.tries++, this.longest);
    return Math.round(wait * (0.75 + this.randomBytes(1)[0] / 512));
  }

  reset(): void {
    this.tries = 0;
  }
}
