<script lang="ts">
  import { page } from '$app/state';
  import { CAMPAIGN } from '$lib/bots/duel/campaign/campaign';
  import { m } from '$lib/paraglide/messages';
  import CampaignPage from '$lib/ui/games/duel/campaign/CampaignPage.svelte';
  import OpponentPage from '$lib/ui/games/duel/campaign/OpponentPage.svelte';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';

  const id = $derived(page.params.opponent);
  const stage = $derived(CAMPAIGN.find((one) => one.id === id));
</script>

{#if stage}
  {#key id}<OpponentPage {stage} />{/key}
{:else if id === undefined}
  <CampaignPage />
{:else}
  <DeadEnd text={m.page_missing()} />
{/if}
