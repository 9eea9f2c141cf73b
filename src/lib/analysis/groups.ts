import { NO_COUNT, addCounts, type Count, type Evening } from '$lib/records/entry';
import type { Player } from '$lib/records/played-hand';

/** Friends who play together, in one room or in a new one each time. */
export interface Group {
  /** The earliest first. */
  rooms: string[];
  /** The latest first. */
  evenings: Evening[];
}

export interface Standing extends Count {
  /** As last seen. */
  player: Player;
  /** Every id that the person has played under. */
  ids: string[];
  evenings: number;
  /** From 1. Equal scores share a place. */
  place: number;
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

/**
 * Takes evenings with the latest first. A new phone means a new id, so one name is one person,
 * unless two of that name came on the same evening.
 */
export function standingsOf(evenings: readonly Evening[], game: string): Standing[] {
  const people: { player: Player; ids: string[]; count: Count; came: Set<Evening> }[] = [];
  const present = (evening: Evening, id: string): boolean => evening.people.some(({ player }) => player.id === id);
  const haveMet = (ids: string[], id: string): boolean =>
    evenings.some((evening) => present(evening, id) && ids.some((other) => present(evening, other)));

  for (const evening of evenings) {
    for (const { player, byGame } of evening.people) {
      if (!Object.hasOwn(byGame, game)) continue;
      let person =
        people.find(({ ids }) => ids.includes(player.id)) ??
        people.find(
          (known) => player.name !== '' && known.player.name === player.name && !haveMet(known.ids, player.id),
        );
      if (!person) people.push((person = { player, ids: [], count: NO_COUNT, came: new Set() }));
      if (!person.ids.includes(player.id)) person.ids.push(player.id);
      person.count = addCounts(person.count, byGame[game]);
      person.came.add(evening);
    }
  }
  return people
    .map(({ player, ids, count, came }) => ({
      ...count,
      player,
      ids,
      evenings: came.size,
      place: 1 + people.filter((other) => other.count.score > count.score).length,
    }))
    .sort((a, b) => a.place - b.place || a.games - b.games);
}
