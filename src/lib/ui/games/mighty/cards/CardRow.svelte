<script lang="ts">
  import type { Card } from '$lib/games/mighty/cards';
  import type { View } from '$lib/games/mighty/view';
  import { cardNamesIn } from '../words';
  import PlayingCard from './PlayingCard.svelte';

  /** Small cards side by side, each as wide as --card. */
  let { view, cards }: { view: View; cards: readonly Card[] } = $props();
</script>

{#if cards.length > 0}
  <div class="card-row" role="img" aria-label={cardNamesIn(view, cards)}>
    {#each cards as card (card)}<PlayingCard {card} small />{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
</style>
