import type { Seat } from '$lib/games/game';
import { SEATS } from '$lib/games/mighty/cards';
import type { View } from '$lib/games/mighty/view';

/** Where a seat is drawn: 0 is the viewer's, at the bottom, then clockwise. Arena.svelte has the coordinates. */
export function placeOf(view: View, seat: Seat): number {
  return (seat - (view.seat ?? 0) + SEATS) % SEATS;
}

export const ALL_SEATS: readonly Seat[] = Array.from({ length: SEATS }, (_, seat) => seat);
