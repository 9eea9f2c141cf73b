import type { Mesh } from '$lib/net/mesh';
import { systemClock, systemRandomBytes } from '$lib/net/platform/system';
import type { PlayedHand } from '$lib/records/played-hand';
import { storeHand } from '$lib/storage/hands';
import type { TableServices, TableStore } from '$lib/table/table';
import { profile } from '../app/profile.svelte';
import { shelves } from '../app/store.svelte';
import { pacedBot } from './bots';

/** Begins the id of a match that was taken up from a replay. */
export const TAKEN_UP = 'again-';

/** Whether a match, or the one at this address against bots, is one of the daily deals or of a challenge. */
export const isSetDeal = (match: string): boolean => /^(#\/table\/)?(daily|challenge)-/.test(match);

/** Set by the page of a table on this device alone. A match stays saved until its last hand has been counted. */
export const soloHands: { count?: (hand: PlayedHand, profileId: string) => Promise<void> | undefined } = {};

let persistence: Promise<boolean> | undefined;

/** Keeps matches for the current profile. `address` is where home sends the player to go on. */
export function tableStore(address: string): TableStore {
  const profileId = profile.id;
  const { matches, practice } = shelves;
  const room = /^#\/room\/(\d+)/.exec(address)?.[1];
  return {
    save: (match) => matches.put(match.id, { ...match, profileId, address }),
    remove: (matchId) => matches.remove(matchId),
    async archive(hand) {
      // Asked for once there is a game to lose. History shows the answer.
      persistence ??= navigator.storage?.persist?.().catch(() => false);
      const takenUp = hand.matchId.startsWith(TAKEN_UP) || undefined;
      await Promise.all([
        storeHand(shelves.hands, profileId, { ...hand, room, takenUp }),
        isSetDeal(address) && import('../practice/sets/archive').then(({ archiveLine }) => archiveLine(practice, hand)),
        address.startsWith('#/table/') && soloHands.count?.(hand, profileId),
      ]);
    },
  };
}

export function tableServices(mesh: Mesh, address: string): TableServices {
  const bot: TableServices['bot'] = (request) => pacedBot({ ...request, isSteady: isSetDeal(address) });
  return { clock: systemClock, randomBytes: systemRandomBytes, mesh, store: tableStore(address), bot };
}
