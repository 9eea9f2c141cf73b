<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import Art from './Art.svelte';
  import { cardName, cardText, typeLine } from './card-text';
  import type { Stats } from './keywords';

  /** A card as a row that says all of it. */
  let { card, stats }: { card: Card; stats?: Stats | null } = $props();
</script>

<span class="summary">
  <Art {card} size={42} />
  <span class="grow">
    <span class="head"><b>{cardName(card)}</b> <small>{typeLine(card)}</small></span>
    {#if card.type === 'monster'}ATK {(stats ?? card).atk} · DEF {(stats ?? card).def}{cardText(card) &&
        ' · '}{/if}{cardText(card)}
  </span>
</span>

<style>
  .summary {
    display: flex;
    flex: 1;
    gap: 10px;
    align-items: center;
    font-size: var(--t-small);
    font-weight: 500;
    line-height: 1.25;
    text-align: start;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: baseline;
    justify-content: space-between;
  }
  b {
    font-size: var(--t-body);
  }
  small {
    font-size: var(--t-tag);
  }
</style>
