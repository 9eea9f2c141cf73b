<script lang="ts">
  import { JOKER_SUIT, RED_JOKER, isJoker, mightyFor, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import Face from '../../cards/Face.svelte';

  /** Stands over a card's name in a tile, and adds what the name does not say. */
  let { card, trump }: { card: Card; trump: Trump } = $props();
</script>

{#if card === mightyFor(trump)}
  <Face {card} />
{:else if isJoker(card)}
  <span class={{ red: card === RED_JOKER }}><SuitIcon suit={JOKER_SUIT} /></span>
{:else}
  <Icon name={suitOf(card) === trump ? 'star' : 'deck'} size={20} />
{/if}

<style>
  span {
    --joker-light: currentColor;
    font-size: 24px;
    line-height: 1;
  }
  .red {
    color: var(--heart-light);
  }
</style>
