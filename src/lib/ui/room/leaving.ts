import { on } from 'svelte/events';
import type { Cancel } from '$lib/net/clock';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import { parseAddress, roomAddress } from './address';
import { gameUi } from '../games/registry';
import type { LiveRoom } from './live-room.svelte';

/** Any other page, such as a deck, keeps the player in the room. New network settings need a new start. */
const LEAVING_ROUTES = /^\/(network|table\/.*)?$/;
const ROOM_ROUTES = /^\/(room|join)\b/;
const INTERRUPTED = 'interrupted-table';
/** Time for the page to load again. */
const INTERRUPTED_WITHIN = 30_000;

export const leavesRoom = (route: string | null | undefined): boolean => LEAVING_ROUTES.test(route ?? '');
export const isRoomRoute = (route: string | null | undefined): boolean => ROOM_ROUTES.test(route ?? '');

/** Whether going to a page closes the room with this code, also for the sake of another. */
export function closesRoom(code: string, route: string | null, hash: string): boolean {
  if (!isRoomRoute(route)) return leavesRoom(route) || route === '/pair';
  const destination = parseAddress(hash);
  return destination.ok && destination.value.invite?.code !== code;
}

/** What becomes of a running match if this player leaves it. */
export function costOfLeaving({ game, indispensable, setup }: TableSnapshot): string {
  if (setup.members.filter(({ device }) => device !== null).length < 2) return m.room_leave_alone_text();
  const { challenge } = gameUi(game);
  if (challenge) return challenge.costOfLeaving();
  return indispensable ? m.room_leave_needed_text() : m.room_leave_table_text();
}

/** Null where the player has blocked site data, which must not keep them out of rooms. */
function tabStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** A link from outside loads the page anew, before anyone can be asked. So the tab notes the table that it was at. */
export function noteTableOnUnload(live: LiveRoom): Cancel {
  return on(window, 'pagehide', () => {
    const place = live.me?.place;
    if (place?.role !== 'playing') return;
    tabStorage()?.setItem(INTERRUPTED, `${Date.now()} ${live.code} ${place.id}`);
  });
}

/** The address of that table, if the page has just been loaded for a room other than its own. */
export function takeInterruptedTable(code: string | undefined): string | null {
  const [, notedAt, room, matchId] = /^(\d+) (\d+) (.+)$/.exec(tabStorage()?.getItem(INTERRUPTED) ?? '') ?? [];
  tabStorage()?.removeItem(INTERRUPTED);
  if (!matchId || room === code || Date.now() - Number(notedAt) > INTERRUPTED_WITHIN) return null;
  const [load] = performance.getEntriesByType('navigation');
  return new URL(load.name, location.href).hash === location.hash ? roomAddress(room, matchId) : null;
}
