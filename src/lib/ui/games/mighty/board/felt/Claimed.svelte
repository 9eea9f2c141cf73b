<script lang="ts">
  import type { Claim } from '$lib/table/table';
  import CardRow from '../../cards/CardRow.svelte';
  import { claimInWords } from '../narration/claim-words';
  import { claimedCards } from '../trick-facts';
  import type { Shown } from '../parts';

  /** The cards that a claim has laid on the table. */
  let { live, view, claim }: Shown & { claim: Claim } = $props();
  const cards = $derived(claimedCards(view, claim));
</script>

<div class="claimed col mid" data-testid="claimed">
  <b>{claimInWords(live.snapshot, view)}</b>
  <CardRow {view} {cards} />
</div>

<style>
  .claimed {
    --card: clamp(26px, 9cqw, 56px);
    align-items: center;
    animation: pop-in var(--m-gather) var(--ease);
  }
  .claimed > :global(.card-row) {
    justify-content: center;
  }
</style>
