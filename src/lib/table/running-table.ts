import type { Move } from '$lib/games/game';
import type { Cancel } from '$lib/net/clock';
import type { Aid } from '$lib/records/played-hand';
import { currentDeal } from './context';
import type { Session } from './session';
import type { Table, TableSnapshot } from './table';

/** What only makes sense among several devices. */
export type Company =
  'bring' | 'standIn' | 'keepWaiting' | 'stopWaiting' | 'voidHand' | 'giveSeat' | 'seatLatecomer' | 'unseatLatecomer';

/** A table as screens and rooms use it. */
export class RunningTable<OwnSession extends Session = Session> implements Omit<Table, Company> {
  // The session publishes the first as it begins.
  snapshot!: TableSnapshot;
  private readonly listeners = new Set<(snapshot: TableSnapshot) => void>();
  private readonly unheard: TableSnapshot[] = [];

  constructor(protected readonly session: OwnSession) {
    session.begin((snapshot) => this.publish(snapshot));
  }

  subscribe(listener: (snapshot: TableSnapshot) => void): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  play(...moves: Move[]): void {
    this.request(moves, false);
  }

  claim(first: Move): void {
    if (this.snapshot.pending.length === 0) this.request([first], true);
  }

  next(): void {
    if (this.session.ended || !this.snapshot.result?.played) return;
    this.session.client.requests.ask('next', this.snapshot.deal);
    this.session.review();
  }

  undo(): void {
    if (this.session.ended || !this.snapshot.canUndo) return;
    const { self, send } = this.session.context;
    this.session.client.requests.refuse(null);
    this.noteAid('undo');
    send(self, { type: 'undo', deal: this.snapshot.deal });
    this.session.review();
  }

  noteAid(aid: Aid): void {
    this.session.client.noteAid(aid);
  }

  stop(): void {
    if (this.session.ended || !this.snapshot.hosting) return;
    this.session.client.requests.ask('stop', currentDeal(this.session.context.matchData));
    this.session.review();
  }

  close(): void {
    this.session.close();
    this.listeners.clear();
  }

  private request(moves: Move[], claims: boolean): void {
    const { shown, requests } = this.session.client;
    if (this.session.ended || !shown?.update || shown.result || moves.length === 0) return;
    requests.play(shown.update, moves, claims);
    this.session.review();
  }

  /** A listener may act on the table, and the snapshot that makes must not overtake this one. */
  private publish(snapshot: TableSnapshot): void {
    this.snapshot = snapshot;
    if (this.unheard.push(snapshot) > 1) return;
    try {
      for (const next of this.unheard) for (const listener of [...this.listeners]) listener(next);
    } finally {
      this.unheard.length = 0;
    }
  }
}
