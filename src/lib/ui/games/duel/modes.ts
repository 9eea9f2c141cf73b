import { goto } from '$app/navigation';
import type { PlayedHand } from '$lib/records/played-hand';
import type { TableSnapshot } from '$lib/table/table';
import { campaign } from './campaign/mode';
import { draftMode } from './draft/mode';
import type { Mode } from './mode';
import { rematch } from './start';

const MODES: readonly Mode[] = [campaign, draftMode];

/** Never for a match with another device in it, whatever its ids say. */
export function modeOf({ matchId, members }: TableSnapshot): Mode | undefined {
  const isAlone = members.filter(({ bot }) => bot === null).length === 1;
  return MODES.find((mode) => isAlone && mode.owns({ matchId, players: members }));
}

export async function count(hand: PlayedHand, profileId: string): Promise<void> {
  await MODES.find((mode) => mode.owns(hand))?.count(hand, profileId);
}

export function costOfHelp(snapshot: TableSnapshot): string | undefined {
  if (snapshot.ended) return undefined;
  return modeOf(snapshot)?.costOfHelp?.({ matchId: snapshot.matchId, players: snapshot.members });
}

export function again(ended: TableSnapshot): Promise<void> {
  const mode = modeOf(ended);
  return mode ? goto(mode.address, { replaceState: true }) : rematch(ended);
}
