import type { Game } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import type { Journal } from './store/match-writer';
import { withGifts } from './host/lineup';
import type { Memory } from './store/match-data';
import { NO_CHANGES, type Roster } from './opening';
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
  memory: Memory;
  journal: Journal;
  peers: Peers;
  vault: Vault;
  /** Drops a message to a device that is away, which is brought up to date when it returns. */
  send: Send;
  /** Whether no other device can come to this table, even to watch. */
  alone: boolean;
}

export function currentDeal(memory: Memory): number {
  return memory.opening?.deal ?? NO_DEAL;
}

export function currentRoster(memory: Memory): Roster {
  return memory.seen.deal === currentDeal(memory) ? memory.seen.roster : NO_CHANGES;
}

/** Null until the current hand has ended. */
export function currentReveal(memory: Memory): Reveal | null {
  return memory.seen.deal === currentDeal(memory) ? memory.seen.reveal : null;
}

/** Before the first deal, everything hangs on the first host. */
export function votersOf(memory: Memory): DeviceId[] {
  return memory.opening?.voters ?? [memory.firstHost];
}

export function currentMembers(memory: Memory): Member[] {
  return withGifts((memory.opening ?? memory.setup).members, currentRoster(memory));
}

/** Whether a device has a part in the match, and not only a view of it. */
export function takesPart(memory: Memory, device: DeviceId): boolean {
  return votersOf(memory).includes(device) || currentMembers(memory).some((member) => member.device === device);
}
