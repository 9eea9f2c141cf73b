import * as v from 'valibot';
import { playedHandSchema, type PlayedHand } from '$lib/records/played-hand';
import type { Shelf } from './shelf';

const matchPrefix = (profileId: string, matchId: string): string => `${profileId}/${matchId}/`;

export function storeHand(hands: Shelf, profileId: string, hand: PlayedHand): Promise<void> {
  return hands.put(matchPrefix(profileId, hand.matchId) + hand.number, { ...hand, profileId });
}

/** The played hands of one match, in order. */
export async function handsOfMatch(hands: Shelf, profileId: string, matchId: string): Promise<PlayedHand[]> {
  return [...(await hands.list(matchPrefix(profileId, matchId))).values()]
    .filter((stored) => v.is(playedHandSchema, stored))
    .sort((a, b) => a.number - b.number);
}
