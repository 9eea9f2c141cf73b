import type { Checked, Problem } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import type { Lineup, SeatChanges } from '../opening';
import { RunningTable } from '../running-table';
import type { Member, Table } from '../table';
import { sequelMaker } from './ending';
import { withGift, withLatecomer, withoutLatecomer } from './members';
import type { SharedSession } from './shared-session';

const SEQUEL_WITHIN_MS = 3000;

/** A table with what its players can do about those who are missing or late. */
export class SharedTable extends RunningTable<SharedSession> implements Table {
  bring(input: unknown): Problem | null {
    const { game, matchData, writer } = this.session.context;
    const [seat] = this.snapshot.ownSeats;
    const entry = game.parseEntry(matchData.setup.options, input, seat);
    if (!entry.ok) return entry.problem;
    matchData.entries = { [matchData.setup.members[seat].id]: entry.value };
    writer.save();
    return null;
  }

  standIn(memberId: string): void {
    const host = this.session.ended ? null : this.session.hostRole.currentHost();
    if (host !== null) this.session.context.send(host, { type: 'standIn', member: memberId });
  }

  keepWaiting(): void {
    this.session.keepWaiting();
  }

  stopWaiting(): void {
    this.session.stopWaiting();
  }

  voidHand(): void {
    const { clock, self } = this.session.context;
    if (!this.session.lacksMajority) return;
    this.askToVoid(sequelMaker(this.session.context) ?? self);
    // The one asked may not see the table as this device does.
    clock.after(SEQUEL_WITHIN_MS, () => this.askToVoid(self));
  }

  giveSeat(memberId: string, device: DeviceId): Problem | null {
    const { peers } = this.session.context;
    return this.changeRoster(memberId, (lineup, roster) => withGift(lineup, roster, peers, memberId, device));
  }

  seatLatecomer(member: Member): Problem | null {
    return this.changeRoster(member.id, (lineup, roster) => withLatecomer(lineup, roster, member));
  }

  unseatLatecomer(memberId: string): Problem | null {
    return this.changeRoster(memberId, (_lineup, roster) => withoutLatecomer(roster, memberId));
  }

  private askToVoid(maker: DeviceId): void {
    if (!this.session.ended) this.session.context.send(maker, { type: 'void', deal: this.snapshot.deal });
  }

  private changeRoster(
    name: string,
    change: (lineup: Lineup, roster: SeatChanges) => Checked<SeatChanges>,
  ): Problem | null {
    const { host } = this.session.hostRole;
    if (!host) return { key: 'problem_table_not_hosting' };
    return host.changeRoster(name, (roster) => change(host.term.opening, roster));
  }
}
