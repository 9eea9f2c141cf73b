import * as v from 'valibot';
import { decodeLink, encodeLink, type LinkFormat } from '$lib/core/link-code';
import type { Checked } from '$lib/core/problem';
import { digest } from '$lib/net/identity';
import type { DeviceId } from '$lib/net/mesh';
import { CODE_LENGTH } from '$lib/room/entry/code';
import type { SavedRoom } from '$lib/room/saved-room';
import { lineSchema } from '$lib/room/text';
import { MOST_CLUB_NAME_LENGTH, shortIdSchema } from './lines';

// A member is whoever holds the club's key. All else comes one way from it, so a guest who learns the room's token learns no more.

/** The start of 2026. A place in a room's order has 31 bits, which hold 68 years of seconds. */
const FIRST_VISIT = 1_767_225_600_000;
export const KEY_BYTES = 16;
export const keySchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

export const invitationSchema = v.object({
  id: shortIdSchema,
  key: keySchema,
  name: lineSchema(MOST_CLUB_NAME_LENGTH),
});
export type Invitation = v.InferOutput<typeof invitationSchema>;

const INVITATION_LINK: LinkFormat = {
  version: 1,
  mostBytes: 1000,
  problems: { damaged: 'problem_room_damaged_invite', newer: 'problem_link_newer' },
};

export const makeInvitationCode = (invitation: Invitation): string => encodeLink(INVITATION_LINK, invitation);
export const parseInvitationCode = (code: string): Checked<Invitation> =>
  decodeLink(INVITATION_LINK, invitationSchema, code);

/** Every member works out the same room, so any of them can open it. */
export function standingRoomOf(key: string): { code: string; token: string } {
  const digits = BigInt(`0x${digest('club code', key)}`).toString();
  return { code: digits.slice(-CODE_LENGTH), token: digest('club room', key) };
}

/**
 * The standing room for a member's first visit. Nobody is its opener: each member first calls the code, and ranks by when
 * they first came. As a started room, it asks about anyone who has only the code.
 */
export function standingRoomFor(key: string, fresh: SavedRoom, now: number): SavedRoom {
  const order = Math.floor((now - FIRST_VISIT) / 1000);
  return { ...fresh, ...standingRoomOf(key), order: Math.max(order, 1), plan: { ...fresh.plan, started: true } };
}

/** Tied to both devices, whose keys their link has proved, so it is of no use to anyone who is shown it. */
export const proofOf = (key: string, from: DeviceId, to: DeviceId): string => digest('club member', key, from, to);
