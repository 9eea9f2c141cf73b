import { CAMPAIGN, type Stage } from '$lib/bots/duel/campaign/campaign';
import type { PlayedHand, Player } from '$lib/records/played-hand';

/** Begins an opponent's id as a player. Saved duels and histories have had it since the campaign was a ladder. */
export const OPPONENT = 'ladder-';

export function stageOf(player: Player): Stage | undefined {
  return CAMPAIGN.find(({ id }) => player.bot !== null && player.id === OPPONENT + id);
}

export function stageAmong(players: readonly Player[]): Stage | undefined {
  return players.map(stageOf).find(Boolean);
}

/** How many opponents are beaten once this duel is counted. Counting it again changes nothing. */
export function beatenAfter(beaten: number, { players, scores, ownSeats: [seat], aids }: PlayedHand): number {
  const isEarned = scores[seat] > 0 && aids.length === 0;
  return Math.max(beaten, (isEarned && stageAmong(players)?.number) || 0);
}
