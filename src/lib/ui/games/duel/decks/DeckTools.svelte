<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cardsOf, mainDeckSize } from '$lib/games/duel/decks/deck';
  import { unsupportedIn } from '$lib/games/duel/decks/needs';
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { cardName } from '../card/card-text';
  import HandSheet from './HandSheet.svelte';

  /** What helps to judge a deck: a sample hand, and which of its cards cannot work in it. `children` adds a button. */
  let { options, cards, children }: { options: DuelOptions; cards: readonly string[]; children?: Snippet } = $props();
  let isDealing = $state(false);

  const size = $derived(mainDeckSize(cards));
  const unsupported = $derived(size < options.smallestDeck ? [] : unsupportedIn(cardsOf(cards)));
</script>

<div class="row">
  {@render children?.()}
  <button class="btn sm grow" disabled={size < options.openingHand} onclick={() => (isDealing = true)}>
    <Icon name="hand" size={16} />{m.deck_sample_hand()}
  </button>
</div>
{#if unsupported.length > 0}
  <small data-testid="unsupported">{m.deck_unsupported({ cards: unsupported.map(cardName).join(', ') })}</small>
{/if}
{#if isDealing}<HandSheet {options} {cards} onclose={() => (isDealing = false)} />{/if}

<style>
  .row > :global(.btn) {
    flex-basis: 0;
    padding-inline: var(--s2);
  }
</style>
