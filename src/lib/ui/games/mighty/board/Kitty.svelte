<script lang="ts">
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import { cardName } from '../words';

  let { view }: { view: View } = $props();
</script>

<div class="row">
  {#each [{ name: m.kitty(), cards: view.kitty }, { name: m.discards(), cards: view.discards }] as { name, cards }, index (index)}
    <div class="col grow">
      <h2 class="label">{name}</h2>
      <div class="cards" role="img" aria-label={cards.map(cardName).join(', ')}>
        {#each cards as card (card)}<PlayingCard {card} small />{/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .col {
    gap: var(--s1);
    align-items: center;
  }
  .cards {
    --card: 28px;
    display: flex;
    gap: var(--s1);
  }
</style>
