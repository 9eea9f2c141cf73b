import type { Evening } from '$lib/records/entry';

/** Friends who play together, in one room or in a new one each time. */
export interface Group {
  /** The earliest first. */
  rooms: string[];
  /** The latest first. */
  evenings: Evening[];
}

function areSameCrowd(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  const shared = [...one].filter((id) => other.has(id)).length;
  return 2 * shared > Math.max(one.size, other.size);
}

/** A room joins the first group with a room in which more than half of the people were the same. The latest group comes first. */
export function groupsOf(evenings: readonly Evening[]): Group[] {
  const rooms = new Map<string, Evening[]>();
  for (const evening of [...evenings].sort((a, b) => a.day.localeCompare(b.day) || a.room.localeCompare(b.room)))
    rooms.set(evening.room, [...(rooms.get(evening.room) ?? []), evening]);

  const groups: (Group & { crowds: Set<string>[] })[] = [];
  for (const [room, own] of rooms) {
    const crowd = new Set(own.flatMap(({ people }) => people.map(({ player }) => player.id)));
    let group = groups.find(({ crowds }) => crowds.some((other) => areSameCrowd(crowd, other)));
    if (!group) groups.push((group = { rooms: [], evenings: [], crowds: [] }));
    group.rooms.push(room);
    group.evenings.push(...own);
    group.crowds.push(crowd);
  }
  return groups
    .map(({ rooms, evenings }) => ({ rooms, evenings: evenings.sort((a, b) => b.day.localeCompare(a.day)) }))
    .sort((a, b) => b.evenings[0].day.localeCompare(a.evenings[0].day));
}
