import { untrack } from 'svelte';
import type { Table } from '$lib/table/table';
import { profile } from '../app/profile.svelte';
import { findGame } from '../games/registry';
import { watchTable } from './watch-table';

/** Stands for the match in `coached`, until there is one. */
const FIRST_IN_A_ROOM = 'room';

export function wantsCoach(): boolean {
  return profile.settings.choices.coached === FIRST_IN_A_ROOM;
}

export function askForCoach(isWanted: boolean): void {
  profile.choose('coached', isWanted ? FIRST_IN_A_ROOM : null);
}

/** Seats the coach beside a newcomer who asked for it. After one hand they are a newcomer no longer. */
export function coachFirstHand(tableOf: () => Table | null): void {
  const table = $derived(tableOf());
  const snapshot = $derived(table && watchTable(table));
  $effect(() => {
    const { matchId, game = '', ownSeats = [], result } = snapshot?.snapshot ?? {};
    if (ownSeats.length === 0 || !findGame(game)?.load.primer) return;
    untrack(() => {
      const { coached, primed } = profile.settings.choices;
      if (wantsCoach() && !result) profile.choose('coached', matchId);
      if (result?.played && coached === matchId) profile.choose('coached', null);
      if (result?.played && !primed) profile.choose('primed', true);
    });
  });
}
