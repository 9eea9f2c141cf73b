import { m } from '$lib/paraglide/messages';
import { profile } from '$lib/ui/app/profile.svelte';
import { choicesIn } from '../choices';
import type { Mode } from '../mode';
import CampaignResult from './CampaignResult.svelte';
import { beatenAfter, stageAmong } from './progress';
import { CAMPAIGN_ADDRESS, isBeaten } from './standing';

export const campaign: Mode = {
  address: CAMPAIGN_ADDRESS,
  owns: ({ players }) => !!stageAmong(players),
  count: (hand, profileId) =>
    profile.reviseFor(profileId, 'duel', (stored) => ({
      ...Object(stored),
      rungs: beatenAfter(choicesIn(stored).rungs, hand),
    })),
  Result: CampaignResult,
  costOfHelp({ players }) {
    const stage = stageAmong(players);
    return stage && !isBeaten(stage) ? m.campaign_help_cost() : undefined;
  },
};
