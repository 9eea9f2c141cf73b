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

  /** False, and nothing spent, if too little is left. `now` is in milliseconds. */
  spend(now: number, amount = 1): boolean {
    this.left = Math.min(this.burst, this.left + ((now - (this.countedAt ?? now)) / 1000) * this.perSecond);
    this.countedAt = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}
