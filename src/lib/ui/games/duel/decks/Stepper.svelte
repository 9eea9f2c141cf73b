<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { cardName } from '../card/card-text';

  interface Props {
    card: Card;
    count: number;
    most: number;
    /** Without it only the count is shown. */
    onchange?: (count: number) => void;
  }
  let { card, count, most, onchange }: Props = $props();
  const name = $derived(cardName(card));
</script>

<!-- A button at its limit stays enabled, or the focus would fall off it. -->
{#snippet step(by: number, allowed: boolean, label: string)}
  {#if onchange}
    <button aria-label={label} aria-disabled={!allowed} onclick={() => allowed && onchange(count + by)}>
      <Icon name={by > 0 ? 'plus' : 'minus'} size={20} />
    </button>
  {/if}
{/snippet}

<div class="stepper">
  {@render step(-1, count > 0, m.deck_remove_card({ name }))}
  <b class={['num', count > most ? 'bad' : count > 0 ? 'gold' : 'muted']}>
    {onchange ? '' : '×'}{count}
  </b>
  {@render step(1, count < most, m.deck_add_card({ name }))}
</div>

<style>
  .stepper {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 32px;
  }
  button {
    flex: 1;
    height: var(--tap);
    border-radius: var(--r-control);
  }
  button:first-child {
    padding-right: 14px;
  }
  button:last-child {
    padding-left: 14px;
  }
  [aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
  b {
    position: absolute;
    font-size: 1.125rem;
    pointer-events: none;
  }
</style>
