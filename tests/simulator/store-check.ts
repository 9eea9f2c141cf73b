import { majorityOf } from '../../src/lib/table/consensus/epoch';
import type { MatchData } from '../../src/lib/table/store/match-data';
import type { Opening } from '../../src/lib/table/opening';
import type { Message } from '../../src/lib/table/protocol';
import type { SavedMatch } from '../../src/lib/table/table';
import type { Device } from './device';
import { INVARIANTS } from './invariants';
import type { Observer, World } from './world';

type Mark = [deal: number, epoch: number, length: number];

const isAtLeast = (one: Mark, other: Mark) => (one[0] - other[0] || one[1] - other[1] || one[2] - other[2]) >= 0;

/**
 * Invariant 1 as a danger: whatever has been shown must be safe from the worst faults that could come next.
 * So a breach is seen at once, and not only in the rare run where those faults do come.
 */
export class StoreCheck implements Observer {
  /** By device and match: the best copy that it has stored, the last that it proposed in each deal, and its newest promise. */
  private readonly kept = new Map<string, Mark>();
  private readonly proposed = new Map<string, { mark: Mark; at: number }>();
  private readonly promised = new Map<string, Mark>();
  /** By match and deal. */
  private readonly openings = new Map<string, Opening>();
  private readonly askedAt = new Map<string, number>();
  private readonly told = new Set<string>();

  constructor(private readonly world: World) {}

  stored(device: Device, { id, data }: SavedMatch) {
    const { opening, copy } = data as MatchData;
    if (!opening) return;
    this.openings.set(`${id} ${opening.deal}`, opening);
    const mark: Mark = [opening.deal, copy?.epoch ?? -1, copy?.length ?? -1];
    if (isAtLeast(mark, this.kept.get(device.key + id) ?? mark)) this.kept.set(device.key + id, mark);
  }

  sent(device: Device, match: string, _to: string, message: Message) {
    const { world } = this;
    const own = device.key + match;
    if (message.type === 'ask' && !this.askedAt.has(message.hash)) this.askedAt.set(message.hash, world.time.now);
    if (message.type === 'copy') {
      this.proposed.set(own + message.deal, {
        mark: [message.deal, message.copy.epoch, message.copy.length],
        at: world.time.now,
      });
    }
    if (message.type === 'grant') this.promised.set(own, [message.deal, message.epoch, 0]);
    if (message.type === 'ack' && !isAtLeast([message.deal, message.epoch, 0], this.promised.get(own) ?? [0, 0, 0])) {
      if (this.promised.get(own)![0] === message.deal)
        this.fail(`${device.name} helps a host that it promised to leave`);
    }
    if (message.type === 'update') {
      const { deal, epoch, length } = message.update;
      if (!this.isCommitted(match, [deal, epoch, length]))
        this.fail(`${device.name} shows what no majority has stored`);
    }
    if (message.type === 'opening') this.checkOpening(device, match, message.opening);
  }

  private checkOpening(device: Device, match: string, { deal, hash }: Opening) {
    if (this.told.has(hash)) return;
    this.told.add(hash);
    const stored = this.kept.get(device.key + match);
    if (!stored || stored[0] < deal) return this.fail(`${device.name} tells of an opening that it has not stored`);
    const last = this.proposed.get(device.key + match + (deal - 1));
    if (!last) return;
    if (last.at < this.askedAt.get(hash)! || !this.isCommitted(match, last.mark)) {
      this.fail(`${device.name} tells of an opening that the hand before has not committed`);
    }
  }

  private isCommitted(match: string, mark: Mark) {
    const voters = this.openings.get(`${match} ${mark[0]}`)?.voters ?? [];
    const keepers = voters.filter((voter) => isAtLeast(this.kept.get(voter + match) ?? [-1, 0, 0], mark));
    return keepers.length >= majorityOf(voters);
  }

  private fail(detail: string) {
    this.world.fail(INVARIANTS.history, detail);
  }
}
