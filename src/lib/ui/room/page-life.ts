import { on } from 'svelte/events';
import type { Cancel } from '$lib/net/clock';
import type { Room } from '$lib/room/room';

/** A phone may have dropped the connections of a page that was hidden for this long. */
const ASLEEP_AFTER = 3000;

/** Tells a room when the page hides, wakes, changes network or goes. */
export function followPage(room: Room): Cancel {
  let hiddenAt = Date.now();
  const followVisibility = (): void => {
    const { hidden } = document;
    if (hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > ASLEEP_AFTER) wake();
    room.update({ hidden });
  };
  const wake = (): void => {
    if (room.snapshot.phase !== 'closed') room.mesh.wake();
  };
  followVisibility();

  // Only Chromium says when it moves from Wi-Fi to mobile data. It also reports each new estimate of speed.
  const { connection } = navigator as { connection?: EventTarget & { type?: string } };
  let networkType = connection?.type;
  const followNetwork = (): void => {
    if (connection?.type !== networkType) wake();
    networkType = connection?.type;
  };

  const stops = [
    on(document, 'visibilitychange', followVisibility),
    on(window, 'online', wake),
    on(window, 'pagehide', () => room.close()),
    on(window, 'pageshow', ({ persisted }) => persisted && location.reload()),
    ...(connection ? [on(connection, 'change', followNetwork)] : []),
  ];
  return () => stops.forEach((stop) => stop());
}
