<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { cardOf } from '$lib/games/duel/state';
  import { cardName } from './card/card-text';
  import CardDialog from './card/CardDialog.svelte';
  import CardFace from './card/CardFace.svelte';
  import type { OpenCardsProps } from '$lib/ui/replay/open-cards';

  let { position, viewer, nameOf }: OpenCardsProps<DuelTypes> = $props();
  let opened: Card | null = $state.raw(null);
</script>

<div class="hands" data-testid="open-cards">
  {#each [1 - viewer, viewer] as seat (seat)}
    <b class="clip">{nameOf(seat)}</b>
    <div class="cards" role="group" aria-label={nameOf(seat)}>
      {#each position.sides[seat].hand as piece (piece)}
        {const card = $derived(cardOf(position, piece))}
        <button aria-label={cardName(card)} onclick={() => (opened = card)}><CardFace {card} /></button>
      {/each}
    </div>
  {/each}
</div>
{#if opened}<CardDialog card={opened} onclose={() => (opened = null)} />{/if}

<style>
  .hands {
    --w: 47px;
    display: grid;
    grid-template-columns: 3.4em minmax(0, 1fr);
    align-items: center;
    width: 100%;
    max-width: 440px;
    margin: auto;
    padding: 0 var(--s2);
    font-size: var(--t-small);
  }
  .cards {
    display: flex;
    gap: var(--s1);
    height: clamp(58px, 9.4vh, 72px);
    padding: 4px 4px 2px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    position: relative;
    flex: none;
    width: var(--w);
  }
  /* These are too low for a picture, a name and two numbers. */
  @media (max-height: 700px) {
    .cards :global(.monster .name) {
      display: none;
    }
  }
</style>
