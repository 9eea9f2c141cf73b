import { shuffled, type Random } from '$lib/core/random';
import type { DeviceId } from '$lib/net/mesh';
import type { Plan } from './protocol';
import type { Present } from './roster';

/** Who would play at the opener's table if it started now. */
export interface Seating {
  /** Null where a bot would sit. */
  seats: (DeviceId | null)[];
  /** Those for whom there is no seat. */
  waiting: DeviceId[];
}

export function isIdle({ place }: Pick<Present, 'place'>): boolean {
  return place === null || place.role === 'done';
}

function isWilling(member: Present): boolean {
  return isIdle(member) && !member.sitsOut && !member.wish;
}

/** Those who were placed keep their seats. The rest take the free ones in the order given. */
export function seatingOf({ terms, placed }: Plan, members: readonly Present[]): Seating {
  const willing = members.filter(isWilling);
  const unseated = new Set(willing.map(({ device }) => device));
  const take = (device: DeviceId | null | undefined): DeviceId | null =>
    device && unseated.delete(device) ? device : null;
  const seats = terms.botLevels.map((_, seat) => take(placed[seat])).map((device) => device ?? take([...unseated][0]));
  return { seats, waiting: [...unseated] };
}

/** What `placed` must be for a member to sit in a seat. Whoever sat there takes the member's old seat, or waits. */
export function withMove({ seats }: Seating, device: DeviceId, seat: number): Plan['placed'] {
  return seats.map((sitter, index) => (index === seat ? device : sitter === device ? seats[seat] : sitter));
}

/** What `placed` must be for everyone to draw for seats, those who wait too. */
export function withShuffle({ seats, waiting }: Seating, random: Random): Plan['placed'] {
  return shuffled([...seats, ...waiting], random).slice(0, seats.length);
}

export function headCount({ seats, waiting }: Seating): number {
  return seats.filter(Boolean).length + waiting.length;
}

/** Who may start the opener's table: the opener or, if they are not going to play at it, the next to have joined. */
export function starterOf(members: readonly Present[]): DeviceId | null {
  return members.find(isWilling)?.device ?? null;
}
