import { bySegment, segmentName } from '$lib/analysis/tallies';
import { BotWorker } from '$lib/bots/bot-worker';
import { storedCosts } from '$lib/practice/reviews';
import type { Entry } from '$lib/records/entry';
import { replay } from '$lib/records/replay';
import { keyOf } from '$lib/storage/history';
import { profile } from '../../app/profile.svelte';
import { shelves } from '../../app/store.svelte';
import { verdictsFor } from '../../coach/verdicts';
import { library } from '../../history/library.svelte';
import { practiceChanged } from '../shelf.svelte';
import { loadTrained } from '../trained';

/** How far back reviews go by themselves. An imported history would otherwise keep a phone busy for hours. */
export const LATEST_REVIEWED = 50;

/** The latest hands that were played without help and have no review, the latest first. */
async function unreviewed(): Promise<Entry[]> {
  const [{ id }, { practice }] = [profile, shelves];
  const [history, { game }] = await Promise.all([library.open(), loadTrained()]);
  const lists = bySegment(await history.tallies(id, 'sums')).filter(
    (segment) => segment.game === game && !segment.aided,
  );
  const entries = await history.latest(id, lists.map(segmentName), LATEST_REVIEWED);
  const costs = await Promise.all(entries.map((entry) => storedCosts(practice, entry)));
  return entries.filter(({ seat }, at) => seat !== null && costs[at] === null);
}

/** Reviews the player's hands, one after another, while nothing else needs the phone. */
class BackgroundReviews {
  /** Null while none is under way. */
  progress: { done: number; all: number } | null = $state.raw(null);
  #worker: BotWorker | null = null;

  start(): void {
    if (this.#worker) return;
    const worker = (this.#worker = new BotWorker());
    // Whatever went wrong, the next idle moment tries again.
    void Promise.allSettled([this.#reviewAll(worker)]).then(() => this.#worker === worker && this.stop());
  }

  stop(): void {
    this.#worker?.close();
    this.#worker = this.progress = null;
  }

  async #reviewAll(worker: BotWorker): Promise<void> {
    const entries = await unreviewed();
    for (const [done, entry] of entries.entries()) {
      const found = await library.history.hand(keyOf(entry));
      const replayed = found !== null && found !== 'damaged' && (await replay(found.hand.record));
      if (this.#worker !== worker) return;
      this.progress = { done, all: entries.length };
      if (replayed && replayed.ok && entry.seat !== null) await verdictsFor(replayed.value, entry.seat, entry, worker);
      practiceChanged();
    }
  }
}

export const background = new BackgroundReviews();
profile.onSwitch(() => background.stop());
