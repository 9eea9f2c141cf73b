import type { Problem } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import type { Table } from '$lib/table/table';
import type { ChatLine } from './chat';
import type { OpenDraft } from './drafts';
import type { Knock } from './entry/knocks';
import type { Challenge } from './matchmaker';
import type { Obstacle } from './entry/newcomer';
import type { Person, Place, Plan, SeatRequest, Terms } from './protocol';
import type { Present, Roster } from './roster';
import { bySeniority } from './roster';
import type { SeatClaim } from './seat-requests';
import type { Seating } from './seating';
import type { RoomTable } from './tables';

export type MemberStatus = 'idle' | 'playing' | 'watching' | 'away';

export interface RoomMember {
  device: DeviceId;
  order: number;
  person: Person;
  status: MemberStatus;
  /** False for one who has gone silent. One who is in another app is away, but still here. */
  here: boolean;
  sitsOut: boolean;
  wish: Terms | null;
  place: Place | null;
}

/** The room as a member sees it. */
export interface OpenRoom {
  phase: 'open';
  members: RoomMember[];
  /** Holds the code and the opener's controls. Null for a moment after a reload. */
  inCharge: DeviceId | null;
  /** Who may start the opener's table. */
  starter: DeviceId | null;
  plan: Plan;
  seating: Seating;
  tables: RoomTable[];
  /** A table that has a seat for this device, which has never been there: a sequel, or a start that it missed. */
  expectedAt: RoomTable | null;
  /** Why newcomers cannot get in just now. */
  codeTrouble: 'slow' | 'waking' | 'noBroker' | 'taken' | null;
  /** Unknown devices that wait for this one's word. */
  knocks: Knock[];
  /** Somebody who tried to link runs another version. */
  versionTrouble: 'weMustUpdate' | 'theyMustUpdate' | null;
  /** The table that this device is at. */
  table: Table | null;
  draft: OpenDraft | null;
  /** Whether a table is about to open for this device. */
  starting: boolean;
  /** The latest matches that this device was at here, newest first. */
  matches: string[];
  /** Those of them that it will not go back to. */
  ended: string[];
  seatRequest: SeatRequest;
  seatClaims: SeatClaim[];
  challenged: Challenge | null;
  challenging: Challenge | null;
  chat: ChatLine[];
  muted: DeviceId[];
  /** The latest thing that did not work. Each is a new object. */
  problem: Problem | null;
}

/** All that one device shows of a room. Replaced whole at each change. */
export type RoomSnapshot =
  OpenRoom | { phase: 'joining'; obstacle: Obstacle | null } | { phase: 'closed'; obstacle: Obstacle | null };

export function listMembers(present: readonly Present[], roster: Roster): RoomMember[] {
  const here = present.map(({ device, order, person, hidden, sitsOut, wish, place }): RoomMember => {
    const status = place && place.role !== 'done' ? place.role : hidden ? 'away' : 'idle';
    return { device, order, person, status, here: true, sitsOut, wish, place };
  });
  const silent = roster.all.flatMap((known): RoomMember[] => {
    const { device, order, person, latest } = known;
    if (here.some((member) => member.device === device) || !latest || !person || !roster.hasPlace(known)) return [];
    return [{ device, order, person, status: 'away', here: false, sitsOut: false, wish: null, place: null }];
  });
  return [...here, ...silent].sort(bySeniority);
}
