<script lang="ts">
  import { JOKER, JOKER_SUIT, NO_TRUMP, suitOf, type Card } from '$lib/games/mighty/cards';
  import { numberOf, trumpOf } from '$lib/games/mighty/moves';
  import { rankLabel } from '$lib/games/mighty/notation';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { SUIT_LOOKS } from '$lib/ui/kit/suits';

  /** A card, or else a bid or contract, as a chip of paper in a line of text. */
  let { card, bid = 0 }: { card?: Card; bid?: number } = $props();
  const suit = $derived(card === undefined ? trumpOf(bid) : suitOf(card));
</script>

<span class="face num on-paper" style:color={suit === NO_TRUMP ? undefined : `var(--${SUIT_LOOKS[suit].colour})`}>
  {#if card === JOKER}
    <span aria-hidden="true"><SuitIcon suit={JOKER_SUIT} /></span>{m.card_joker()}
  {:else}
    {#if suit === NO_TRUMP}<small>{m.no_trump_short()}</small>{:else}<SuitIcon {suit} />{/if}{card === undefined
      ? numberOf(bid)
      : rankLabel(card)}
  {/if}
</span>

<style>
  .face {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    padding: 0.1em 0.35em;
    border-radius: 0.35em;
    background: var(--paper);
    white-space: nowrap;
  }
  small {
    color: inherit;
    font-size: 0.75em;
  }
</style>
