import type { Mesh } from '$lib/net/mesh';
import { systemClock, systemRandomBytes } from '$lib/net/platform/system';
import { storeHand } from '$lib/storage/hands';
import type { TableServices, TableStore } from '$lib/table/table';
import { profile } from '../app/profile.svelte';
import { shelves } from '../app/store.svelte';
import { pacedBot } from './bots';

/** Keeps matches for the current profile. `address` is where home sends the player to go on. */
export function tableStore(address: string): TableStore {
  const profileId = profile.id;
  return {
    save: (match) => shelves.matches.put(match.id, { ...match, profileId, address }),
    remove: (matchId) => shelves.matches.remove(matchId),
    archive: (hand) => storeHand(shelves.hands, profileId, hand),
  };
}

export function tableServices(mesh: Mesh, address: string): TableServices {
  return { clock: systemClock, randomBytes: systemRandomBytes, mesh, store: tableStore(address), bot: pacedBot };
}
