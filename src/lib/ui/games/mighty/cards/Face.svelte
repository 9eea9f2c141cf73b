<script lang="ts">
  import { JOKER_SUIT, NO_TRUMP, RED_JOKER, isJoker, suitOf, type Card } from '$lib/games/mighty/cards';
  import { numberOf, trumpOf } from '$lib/games/mighty/moves';
  import { rankLabel } from '$lib/games/mighty/notation';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { SUIT_LOOKS } from '$lib/ui/kit/suits';

  /** A card, or else a bid or contract, as a chip of paper in a line of text. Of two jokers, each gives its colour. */
  let { card, bid = 0, jokers = 1 }: { card?: Card; bid?: number; jokers?: number } = $props();
  const suit = $derived(card === undefined ? trumpOf(bid) : suitOf(card));
</script>

<span
  class="face num on-paper"
  style:color={suit === NO_TRUMP ? undefined : `var(--${SUIT_LOOKS[suit].colour})`}
  style:--joker={card === RED_JOKER ? 'var(--heart)' : undefined}
>
  {#if card !== undefined && isJoker(card)}
    <span aria-hidden={jokers === 1}><SuitIcon suit={JOKER_SUIT} /></span>{jokers === 1
      ? m.card_joker()
      : card === RED_JOKER
        ? m.joker_red()
        : m.joker_black()}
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
