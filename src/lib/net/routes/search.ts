import type { Clock } from '../clock';
import type { DeviceId } from '../mesh';

const QUICK_ROUNDS = 6;
/** Just under a heartbeat, so that no tick is missed. */
const QUICK_GAP = 900;
const LONGEST_GAP = 60_000;
/** Time for a tunnel to open and be greeted, before another is tried. */
const TRIAL = 3500;

/** When to look for a carrier to one device, and whom to ask. */
export class Search {
  private rounds = 0;
  private askedAt = -Infinity;
  private chosenAt = -Infinity;
  private asked: DeviceId[] = [];
  /** These wait a round, so that one who answers first and carries nothing cannot keep the others out. */
  private readonly tried = new Set<DeviceId>();

  constructor(private readonly clock: Clock) {}

  restart(): void {
    this.rounds = 0;
  }

  /** Nobody, if no round is due. */
  whomToAsk(carriers: DeviceId[]): DeviceId[] {
    const now = this.clock.now();
    const gap = Math.min(QUICK_GAP * 2 ** Math.max(0, this.rounds - QUICK_ROUNDS), LONGEST_GAP);
    if (carriers.length === 0 || now - this.askedAt < gap || now - this.chosenAt < TRIAL) return [];
    const foundNobody = this.askedAt > this.chosenAt;
    if (foundNobody || carriers.every((carrier) => this.tried.has(carrier))) this.tried.clear();
    this.rounds++;
    this.askedAt = now;
    return (this.asked = carriers.filter((carrier) => !this.tried.has(carrier)));
  }

  /** True for the first of those asked who says that it reaches the device. */
  choose(carrier: DeviceId): boolean {
    if (!this.asked.includes(carrier)) return false;
    this.restart();
    this.asked = [];
    this.tried.add(carrier);
    this.chosenAt = this.clock.now();
    return true;
  }
}
