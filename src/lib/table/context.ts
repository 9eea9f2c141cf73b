import type { Game } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import type { MatchWriter } from './store/match-writer';
import { withGifts } from './host/lineup';
import type { MatchData } from './store/match-data';
import { NO_CHANGES, type SeatChanges } from './opening';
import type { Peers } from './peers';
import { NO_DEAL, type Reveal, type Send } from './protocol';
import type { Vault } from './sealing';
import type { Member, TableServices } from './table';

/** How often whatever is unanswered is sent again. */
export const RESEND_MS = 1000;

/** What the parts of one device's table share. */
export interface Context extends TableServices {
  self: DeviceId;
  game: Game;
  /** How many seats the match's options give. */
  seats: number;
  matchData: MatchData;
  writer: MatchWriter;
  peers: Peers;
  vault: Vault;
  /** Drops a message to a device that is away, which is brought up to date when it returns. */
  send: Send;
  /** Whether no other device can come to this table, even to watch. */
  alone: boolean;
}

export function currentDeal(matchData: MatchData): number {
  return matchData.opening?.deal ?? NO_DEAL;
}

export function currentRoster(matchData: MatchData): SeatChanges {
  return matchData.seen.deal === currentDeal(matchData) ? matchData.seen.roster : NO_CHANGES;
}

/** Null until the current hand has ended. */
export function currentReveal(matchData: MatchData): Reveal | null {
  return matchData.seen.deal === currentDeal(matchData) ? matchData.seen.reveal : null;
}

/** Before the first deal, everything hangs on the first host. */
export function votersOf(matchData: MatchData): DeviceId[] {
  return matchData.opening?.voters ?? [matchData.firstHost];
}

export function currentMembers(matchData: MatchData): Member[] {
  return withGifts((matchData.opening ?? matchData.setup).members, currentRoster(matchData));
}

/** Whether a device has a part in the match, and not only a view of it. */
export function takesPart(matchData: MatchData, device: DeviceId): boolean {
  return votersOf(matchData).includes(device) || currentMembers(matchData).some((member) => member.device === device);
}
