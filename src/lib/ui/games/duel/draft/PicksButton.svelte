<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import Summary from '../decks/Summary.svelte';
  import PickedCards from './PickedCards.svelte';

  let { picks }: { picks: readonly string[] } = $props();
  let isOpen = $state(false);
</script>

<button class="btn sm grow" disabled={picks.length === 0} onclick={() => (isOpen = true)}>
  <Icon name="deck" size={16} />{m.draft_your_picks()}
</button>
{#if isOpen}
  <Sheet title={m.draft_your_picks()} onclose={() => (isOpen = false)}>
    <Summary cards={picks} />
    <PickedCards {picks} />
  </Sheet>
{/if}
