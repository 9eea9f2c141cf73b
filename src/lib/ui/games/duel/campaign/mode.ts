import { m } from '$lib/paraglide/messages';
import { profile } from '$lib/ui/app/profile.svelte';
import type { Mode } from '../mode';
import { LADDER_ADDRESS, rungPlayedBy } from '../rungs';
import CampaignResult from './CampaignResult.svelte';

export const campaign: Mode = {
  address: LADDER_ADDRESS,
  owns: ({ players }) => players.some((player) => rungPlayedBy(player) >= 0),
  async count({ players, scores, ownSeats: [seat], aids }, profileId) {
    if (scores[seat] === 0 || aids.length > 0) return;
    const rung = rungPlayedBy(players[1 - seat]) + 1;
    await profile.reviseFor(profileId, 'duel', (stored) => ({
      ...Object(stored),
      rungs: Math.max(rung, Number(Object(stored).rungs) || 0),
    }));
  },
  Result: CampaignResult,
  costOfHelp: () => m.campaign_help_cost(),
};
