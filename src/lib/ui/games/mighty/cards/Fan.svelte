<script lang="ts">
  import type { Card } from '$lib/games/mighty/cards';
  import PlayingCard from './PlayingCard.svelte';

  /** Three cards as an ornament, the Mighty last. */
  let { cards }: { cards: [Card, Card, Card] } = $props();
</script>

<div class="fan">
  {#each cards as card, index (card)}
    <span style:--place={index - 1}><PlayingCard {card} mighty={index === 2} /></span>
  {/each}
</div>

<style>
  .fan {
    display: grid;
  }
  span {
    grid-area: 1 / 1;
    transform: translateX(calc(var(--place) * 18%)) rotate(calc(var(--place) * 15deg));
    transform-origin: 50% 130%;
  }
</style>
