/** A token bucket: so many at once, and so many more each second. */
export class Allowance {
  private left: number;
  private countedAt: number | null = null;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  /** `now` is in milliseconds. */
  has(now: number, amount = 1): boolean {
    this.left = Math.min(this.burst, this.left + ((now - (this.countedAt ?? now)) / 1000) * this.perSecond);
    this.countedAt = now;
    return this.left >= amount;
  }

  /** False, and nothing spent, if too little is left. */
  spend(now: number, amount = 1): boolean {
    if (!this.has(now, amount)) return false;
    this.left -= amount;
    return true;
  }
}
