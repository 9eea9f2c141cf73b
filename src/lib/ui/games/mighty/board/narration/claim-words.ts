import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import { isOwnSeat, seatName } from '$lib/ui/table/live-table.svelte';
import { claimedCards } from '../trick-facts';

/** Null for a hand that was played to its last card. */
export function claimInWords(snapshot: TableSnapshot, view: View): string | null {
  const { claim } = snapshot;
  if (!claim) return null;
  const count = claimedCards(view, claim).length;
  return isOwnSeat(snapshot, claim.seat)
    ? m.you_claimed({ count })
    : m.claimed({ name: seatName(snapshot, claim.seat), count });
}
