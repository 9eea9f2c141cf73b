import type { DeviceId } from '$lib/net/mesh';
import { isBeyondResuming, type Word } from '$lib/table/consensus/ending';
import type { Context } from './context';
import type { EndedMatches } from './protocol';
import type { Sitting } from './sitting';

/** A table that is still open somewhere tells more, such as the last result, and gets this long to do so. */
const TABLE_TELLS_WITHIN = 3000;

/** Clears away this device's copies of matches that ended while it was not at the table. */
export class Leftovers {
  private readonly words = new Map<DeviceId, EndedMatches>();
  /** The circumstances in which each match was last looked into. */
  private readonly checked = new Map<string, string>();
  private closed = false;

  constructor(
    private readonly context: Context,
    private readonly sitting: Sitting,
  ) {}

  receive(from: DeviceId, word: EndedMatches): void {
    this.words.set(from, word);
  }

  review(): void {
    for (const id of this.sitting.matches) {
      const words = [...this.words.keys()].map((device) => this.wordOf(device, id));
      const standing = this.standingOf(id);
      const circumstances = JSON.stringify([standing, words.filter(Boolean)]);
      if (!words.some(Boolean) || this.checked.get(id) === circumstances) continue;
      this.checked.set(id, circumstances);
      if (standing === 'inUse') continue;
      // The store has reported its own failure, and the next visit to the room tries again.
      const check = (): void => void this.check(id, circumstances).catch(() => {});
      if (standing === 'stranded') this.context.services.clock.after(TABLE_TELLS_WITHIN, check);
      else check();
    }
  }

  close(): void {
    this.closed = true;
  }

  private wordOf(device: DeviceId, id: string): Word | null {
    const word = this.words.get(device);
    return word?.over.includes(id) ? 'over' : word?.ended.includes(id) ? 'left' : null;
  }

  /** A match that ended at this device's own table is still stored only if its last hand has yet to be archived. */
  private standingOf(id: string): 'inUse' | 'stranded' | 'putAway' {
    const { matchId, opening, over, table } = this.sitting;
    const open = table?.snapshot.matchId === id ? table.snapshot : null;
    if (!open) return matchId === id || over.includes(id) ? 'inUse' : 'putAway';
    return opening === null && open.host === null && !open.ended ? 'stranded' : 'inUse';
  }

  private async check(id: string, circumstances: string): Promise<void> {
    const standing = this.standingOf(id);
    const saved = await this.context.services.loadMatch(id);
    if (this.closed || this.checked.get(id) !== circumstances || this.standingOf(id) !== standing) return;
    if (!saved || !isBeyondResuming(saved, (device) => this.wordOf(device, id))) return;
    if (standing === 'stranded') this.context.report({ key: 'problem_room_match_over' });
    await this.sitting.discard(id);
  }
}
