import type { Game, Move } from '$lib/games/game';
import type { Checked, Problem } from '$lib/games/problem';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import type { Aid } from '$lib/records/played-hand';
import { currentDeal } from './context';
import { sequelMaker } from './ending';
import type { Memory } from './memory';
import type { Lineup, Roster } from './opening';
import { withGift, withLatecomer } from './roster';
import { Session } from './session';
import type { Member, Table, TableServices, TableSnapshot } from './table';

/** A table as screens and rooms use it. */
export class RunningTable implements Table {
  // The session publishes the first as it begins.
  snapshot!: TableSnapshot;
  private readonly session: Session;
  private readonly listeners = new Set<(snapshot: TableSnapshot) => void>();
  private readonly unheard: TableSnapshot[] = [];

  constructor(services: TableServices, game: Game, memory: Memory) {
    this.session = new Session(services, game, memory, (snapshot) => this.publish(snapshot));
    this.session.begin();
  }

  subscribe(listener: (snapshot: TableSnapshot) => void): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  play(...moves: Move[]): void {
    const { shown, requests } = this.session.client;
    if (this.session.ended || !shown?.update || shown.result || moves.length === 0) return;
    requests.play(shown.update, moves);
    this.session.review();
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
    if (this.session.ended || !(this.snapshot.hosting || this.session.context.alone())) return;
    this.session.client.requests.ask('stop', currentDeal(this.session.context.memory));
    this.session.review();
  }

  standIn(memberId: string): void {
    const host = this.session.ended ? null : this.session.office.currentHost();
    if (host !== null) this.session.context.send(host, { type: 'standIn', member: memberId });
  }

  voidHand(): void {
    const maker = sequelMaker(this.session.context);
    if (this.session.ended || this.snapshot.trouble?.kind !== 'noMajority' || maker === undefined) return;
    this.session.context.send(maker, { type: 'void', deal: this.snapshot.deal });
  }

  giveSeat(memberId: string, device: DeviceId): Problem | null {
    const { peers } = this.session.context;
    return this.changeRoster(memberId, (lineup, roster) => withGift(lineup, roster, peers, memberId, device));
  }

  seatLatecomer(member: Member): Problem | null {
    return this.changeRoster(member.id, (lineup, roster) => withLatecomer(lineup, roster, member));
  }

  close(): void {
    this.session.close();
    this.listeners.clear();
  }

  private changeRoster(name: string, change: (lineup: Lineup, roster: Roster) => Checked<Roster>): Problem | null {
    const { host } = this.session.office;
    if (!host) return { key: 'problem_table_not_hosting' };
    return host.changeRoster(name, (roster) => change(host.term.opening, roster));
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
