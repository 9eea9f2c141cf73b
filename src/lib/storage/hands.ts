import * as v from 'valibot';
import { playedHandSchema, type PlayedHand } from '$lib/records/played-hand';
import type { Shelf } from './shelf';

/** On the `practice` shelf, a hand's review is under this and the rest of the hand's key. It goes when the hand does. */
export const REVIEWS = 'review/';

const matchPrefix = (profileId: string, matchId: string): string => `${profileId}/${matchId}/`;

export function handKey(profileId: string, hand: Pick<PlayedHand, 'matchId' | 'number'>): string {
  return matchPrefix(profileId, hand.matchId) + hand.number;
}

/** History files the hand when it next opens, so that a table need not load the code for it. */
export function storeHand(hands: Shelf, profileId: string, hand: PlayedHand): Promise<void> {
  return hands.put(handKey(profileId, hand), { ...hand, profileId, unfiled: 1 });
}

/** The played hands of one match, in order. */
export async function handsOfMatch(hands: Shelf, profileId: string, matchId: string): Promise<PlayedHand[]> {
  return [...(await hands.list(matchPrefix(profileId, matchId))).values()]
    .filter((stored) => v.is(playedHandSchema, stored))
    .sort((a, b) => a.number - b.number);
}
