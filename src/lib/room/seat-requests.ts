import type { DeviceId } from '$lib/net/mesh';
import type { Member } from '$lib/table/table';
import type { Context } from './context';
import type { Person } from './protocol';
import type { Present } from './roster';
import type { Sitting } from './sitting';

/** A spectator says that an absent player's seat is theirs, as after changing browser. */
export interface SeatClaim {
  device: DeviceId;
  person: Person;
  seatOf: Member;
}

/** Two devices may share a profile, by a backup. The second then plays under its key. */
export function memberOf({ device, person }: Present, taken: readonly Member[]): Member {
  return { ...person, id: taken.some(({ id }) => id === person.id) ? device : person.id, bot: null, device };
}

/** The host's side of what spectators ask for. Requests are part of presence, so a new host finds them waiting. */
export class SeatRequests {
  private readonly answered = new Set<string>();

  constructor(
    private readonly context: Context,
    private readonly sitting: Sitting,
  ) {}

  /** Those that the host's player must decide. */
  get claims(): SeatClaim[] {
    const members = this.sitting.table?.snapshot.setup.members ?? [];
    return this.asking().flatMap(({ device, person, memberId }) => {
      const seatOf = members.find(({ id, bot }) => id === memberId && bot === null);
      return seatOf && !this.answered.has(device + memberId) ? [{ device, person, seatOf }] : [];
    });
  }

  /** A latecomer needs nobody's leave to take a bot's place. */
  review(): void {
    const { table } = this.sitting;
    const asking = this.asking();
    for (const key of this.answered) {
      if (!asking.some(({ device, memberId }) => key === device + memberId)) this.answered.delete(key);
    }
    for (const asker of asking) {
      if (!table || asker.memberId !== null) continue;
      const taken = [...table.snapshot.members, ...table.snapshot.joining];
      if (!taken.some(({ device }) => device === asker.device)) table.seatLatecomer(memberOf(asker, taken));
    }
    for (const { device, withdrawn } of this.context.present()) {
      if (withdrawn !== null && withdrawn === table?.snapshot.matchId) this.release(device);
    }
  }

  /** Frees the place that a latecomer was to take at the next deal. */
  release(device: DeviceId): void {
    const { table } = this.sitting;
    const latecomer = table?.snapshot.joining.find((member) => member.device === device);
    if (latecomer) table?.unseatLatecomer(latecomer.id);
  }

  answer({ device, seatOf }: SeatClaim, granted: boolean): void {
    const { table } = this.sitting;
    if (!table) return;
    const problem = granted ? table.giveSeat(seatOf.id, device) : null;
    if (problem) this.context.report(problem);
    if (problem || !granted) this.context.send(device, { type: 'refuseSeat', matchId: table.snapshot.matchId });
    this.answered.add(device + seatOf.id);
    this.context.changed();
  }

  private asking(): (Present & { memberId: string | null })[] {
    const snapshot = this.sitting.table?.snapshot;
    if (!snapshot?.hosting || snapshot.ended) return [];
    return this.context.present().flatMap((member) => {
      const { place } = member;
      const request = place?.role === 'watching' && place.id === snapshot.matchId ? place.request : null;
      return request ? [{ ...member, memberId: request.memberId }] : [];
    });
  }
}
