import { accept, type Checked } from '$lib/core/problem';
import { type Invite, parseInvite } from '$lib/room/entry/invite';

/** What a room's address asks for. Without an invite, a new room. */
export interface Destination {
  invite: Invite | null;
  matchId: string | null;
}

export function roomAddress(code: string, matchId: string | null = null): string {
  return `#/room/${code}${matchId === null ? '' : `/${encodeURIComponent(matchId)}`}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads `#/room`, `#/room/CODE`, `#/room/CODE/MATCH`, `#/room/WHATEVER WAS TYPED` and an invite's `#/join/…`. */
export function parseAddress(hash: string): Checked<Destination> {
  if (/^#\/room\/?(\?|$)/.test(hash)) return accept({ invite: null, matchId: null });
  const table = /^#\/room\/(\d{8})\/([^/?]+)(\?|$)/.exec(hash);
  if (table) return accept({ invite: { code: table[1], network: null }, matchId: decode(table[2]) });
  const invite = parseInvite(decode(hash.replace(/^#\/room\//, '')));
  return invite.ok ? accept({ invite: invite.value, matchId: null }) : invite;
}
