import type { DeviceId } from '$lib/net/mesh';
import type { MatchSetup } from '$lib/table/table';
import type { Present } from './roster';

/** A match that somebody here is playing. */
export interface RoomTable {
  setup: MatchSetup;
  /** Whom to ask for it: its host or, while it has none, any player. */
  host: DeviceId;
  watchers: DeviceId[];
}

/** There is no list of tables to keep in step: each player announces the one they are at. */
export function tablesOf(members: readonly Present[]): RoomTable[] {
  const tables = new Map<string, RoomTable>();
  for (const { device, place } of members) {
    if (place?.role !== 'playing' || (tables.has(place.id) && place.host !== device)) continue;
    const watchers = members.filter((other) => other.place?.role === 'watching' && other.place.id === place.id);
    tables.set(place.id, {
      setup: { ...place.setup, id: place.id },
      host: place.host ?? device,
      watchers: watchers.map((watcher) => watcher.device),
    });
  }
  return [...tables.values()];
}
