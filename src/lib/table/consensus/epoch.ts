import type { DeviceId } from '$lib/net/mesh';
import { countSchema, MOST_MEMBERS } from '../setup';

/** One host's term: a round and the claimant's rank in one number, so that no two voters can claim the same. */
export type Epoch = number;

export const epochSchema = countSchema;

/** Hosted by the voter who made and committed the opening. */
export const FIRST_EPOCH: Epoch = 0;

const RANKS = MOST_MEMBERS;

/** Rank 0 is the highest, and wins a tie. */
export function epochAbove(seen: Epoch, rank: number): Epoch {
  return (Math.floor(seen / RANKS) + 1) * RANKS + (RANKS - 1 - rank);
}

export function ownerOf(epoch: Epoch, voters: readonly DeviceId[]): DeviceId | undefined {
  return voters[epoch === FIRST_EPOCH ? 0 : RANKS - 1 - (epoch % RANKS)];
}

export function majorityOf(voters: readonly DeviceId[]): number {
  return Math.floor(voters.length / 2) + 1;
}
