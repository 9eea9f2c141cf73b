import { analyst } from '$lib/analysis/analyst';
import { History } from '$lib/storage/history';
import { alreadyReported, database, followShelf } from '../app/store.svelte';

/** Filing fewer hands than this is over before a progress bar could be read. */
const SHOWS_PROGRESS_FROM = 200;
const AUDIT_DELAY_MS = 1500;

/** The stored history, and a signal for the screens that show it. */
class Library {
  /** From 0 to 1 while many hands are being filed. */
  filing: number | null = $state(null);
  readonly history = new History(database, analyst, (done, total) => {
    this.filing = done < total && total >= SHOWS_PROGRESS_FROM ? done / total : null;
  });
  #changes = $state(0);
  #catchingUp: Promise<void> | null = null;
  #audited = false;

  /** Brings the index up to date. An effect that calls this runs again when the history changes. */
  async open(): Promise<History> {
    void this.#changes;
    // On a full disk, what was filed before still opens.
    await (this.#catchingUp ??= database
      .retryWrites()
      .then(() => this.history.catchUp())
      .catch(alreadyReported)
      .finally(() => (this.#catchingUp = this.filing = null)));
    if (!this.#audited) setTimeout(() => void this.#audit(), AUDIT_DELAY_MS);
    this.#audited = true;
    return this.history;
  }

  changed(): void {
    this.#changes++;
  }

  async #audit(): Promise<void> {
    if (await this.history.audit().catch(alreadyReported)) this.changed();
  }
}

export const library = new Library();
followShelf('hands', () => library.changed());
