<script lang="ts">
  import type { HeadStart } from '$lib/bots/duel/campaign/opponent';
  import type { Card } from '$lib/games/duel/card';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import Art from '../card/Art.svelte';
  import { cardName } from '../card/card-text';
  import CardDialog from '../card/CardDialog.svelte';

  let { life, field }: HeadStart = $props();
  let opened: Card | null = $state.raw(null);
</script>

<p class="gold"><b>{life ? m.campaign_head_start_life({ life }) : m.campaign_head_start()}</b></p>
<div class="row">
  {#each field as id (id)}
    {const card = $derived(cardIn({ foreign: [] }, id))}
    <button class="btn sm" aria-haspopup="dialog" onclick={() => (opened = card)}>
      <Art {card} size={32} />{cardName(card)}
    </button>
  {/each}
</div>
{#if opened}<CardDialog card={opened} onclose={() => (opened = null)} />{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
  .btn.sm {
    padding-inline: 6px 10px;
  }
</style>
