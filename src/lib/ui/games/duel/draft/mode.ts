import { m } from '$lib/paraglide/messages';
import type { Mode } from '../mode';
import DraftResult from './DraftResult.svelte';
import { DRAFT_ADDRESS, countDuel, placeOf } from './progress';

export const draftMode: Mode = {
  address: DRAFT_ADDRESS,
  owns: ({ matchId }) => placeOf(matchId) !== null,
  count: countDuel,
  Result: DraftResult,
  costOfHelp: () => m.draft_help_cost(),
};
