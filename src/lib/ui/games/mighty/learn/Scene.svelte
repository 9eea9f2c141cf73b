<script lang="ts">
  import { parseCard } from '$lib/games/mighty/notation';
  import CardBacks from '../cards/CardBacks.svelte';
  import PlayingCard from '../cards/PlayingCard.svelte';

  /** Cards as in a record, `?` for a back and `<` between two ranks. `*` lights one, `+` is a trump and `!` the Mighty. */
  let { scene }: { scene: string } = $props();
</script>

<div class="row">
  {#each scene.split(' ') as word, index (index)}
    {const card = $derived(parseCard(word.slice(0, 2)))}
    <span class={{ raised: word.endsWith('*') }} style:--order={index}>
      {#if card !== null}
        <PlayingCard {card} lit={word.endsWith('*')} trump={word.endsWith('+')} mighty={word.endsWith('!')} />
      {:else if word === '?'}
        <span class="back"><CardBacks count={1} /></span>
      {:else}
        <b class="num">‹</b>
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    --card: min(17cqw, 50cqh);
    gap: 1.6cqw;
  }
  div > span {
    animation: pop-in var(--m-deal) var(--ease) calc(var(--order) * 60ms) backwards;
  }
  .raised {
    translate: 0 -8px;
  }
  .back {
    --card: calc(min(17cqw, 50cqh) / 0.6);
  }
  b {
    color: var(--gold-hi);
    font-size: 7cqw;
  }
</style>
