import type { Cancel, Clock } from '$lib/net/clock';
import type { Mesh } from '$lib/net/mesh';
import type { SavedMatch, TableStore } from '../table';

const RETRY_MS = 500;
const ATTEMPTS = 5;

export interface MatchWriterOwner {
  /** What to write. Null while this device has no part in the match, and so nothing to keep. */
  saved(): SavedMatch | null;
  /** Whether other devices rely on this one's store. If not, a failed write holds nothing up. */
  reliedOn: boolean;
  /** A write has ended, and what waited for it has run. */
  settled(): void;
}

interface Waiter {
  revision: number;
  needsSuccess: boolean;
  action: () => void;
}

/** Each device's last write before it closed a table. If it opens one again, that must not land on top of newer ones. */
const lastWrites = new WeakMap<Mesh, Promise<void>>();

/** Writes a match to the store, one write at a time, and holds back what must not happen before a write. */
export class MatchWriter {
  failing = false;
  private revision = 0;
  private tried = 0;
  private stored = 0;
  private writing: Promise<void> | null = null;
  private waiters: Waiter[] = [];
  private cancelRetry: Cancel | null = null;
  private closed = false;

  constructor(
    private readonly store: TableStore,
    private readonly clock: Clock,
    private readonly mesh: Mesh,
    private readonly owner: MatchWriterOwner,
  ) {
    this.writing =
      lastWrites.get(mesh)?.then(() => {
        this.writing = null;
        this.write();
        this.release();
      }) ?? null;
    lastWrites.delete(mesh);
  }

  save(): void {
    this.revision++;
    this.write();
  }

  /** Runs the action once all that has been saved so far is durable. For whatever another device will rely on. */
  afterStored(action: () => void): void {
    this.wait({ revision: this.revision, needsSuccess: true, action });
  }

  /** The same, but a failed write will do. For what is only shown here. */
  afterTried(action: () => void): void {
    this.wait({ revision: this.revision, needsSuccess: false, action });
  }

  /** Writes nothing more. What is still unwritten was never acted on, so it may be lost as in a crash. */
  close(): void {
    if (this.writing && !this.closed) lastWrites.set(this.mesh, this.writing);
    this.closed = true;
    this.waiters = [];
    this.cancelRetry?.();
  }

  async erase(matchId: string): Promise<void> {
    this.close();
    await this.writing;
    await this.insist(() => this.store.remove(matchId));
  }

  /** Tries a write a few times, and tells whether it succeeded. */
  async insist(write: () => Promise<void>): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      try {
        await write();
        return true;
      } catch {
        if (attempt === ATTEMPTS) return false;
        await new Promise<void>((resolve) => this.clock.after(RETRY_MS, resolve));
      }
    }
  }

  private wait(waiter: Waiter): void {
    if (this.closed) return;
    this.waiters.push(waiter);
    this.release();
  }

  private release(): void {
    for (;;) {
      const due = this.waiters.findIndex(
        ({ revision, needsSuccess }) => revision <= (needsSuccess ? this.stored : this.tried),
      );
      if (due < 0) return;
      this.waiters.splice(due, 1)[0].action();
    }
  }

  private write(): void {
    if (this.closed || this.writing || this.stored === this.revision) return;
    this.cancelRetry?.();
    const { revision } = this;
    const saved = this.owner.saved();
    if (!saved) {
      this.tried = this.stored = revision;
      return;
    }
    this.writing = this.store.save(saved).then(
      () => this.finish(revision, true),
      () => this.finish(revision, false),
    );
  }

  private finish(revision: number, succeeded: boolean): void {
    this.writing = null;
    if (this.closed) return;
    this.tried = revision;
    this.failing = !succeeded && this.owner.reliedOn;
    if (!this.failing) this.stored = revision;
    this.release();
    if (this.revision > revision) this.write();
    else if (this.failing) this.cancelRetry = this.clock.after(RETRY_MS, () => this.write());
    this.owner.settled();
  }
}
