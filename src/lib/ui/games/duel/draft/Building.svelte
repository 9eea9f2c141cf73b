<script lang="ts">
  import { deckFromPicks } from '$lib/bots/duel/building/drafter';
  import type { DeckList } from '$lib/games/duel/decks/deck';
  import { DRAFT_OPTIONS } from '$lib/games/duel/draft/offers';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import DeckTools from '../decks/DeckTools.svelte';
  import Summary from '../decks/Summary.svelte';
  import PickedCards from './PickedCards.svelte';

  interface Props {
    picks: readonly string[];
    deck: readonly string[];
    /** Without it the deck is only shown. */
    onchange?: (deck: DeckList) => void;
  }
  let { picks, deck, onchange }: Props = $props();
  const count = DRAFT_OPTIONS.smallestDeck;
</script>

<Summary options={DRAFT_OPTIONS} cards={deck} />
{#if onchange && deck.length === picks.length}<small>{m.draft_cut({ count })}</small>{/if}
<DeckTools options={DRAFT_OPTIONS} cards={deck}>
  {#if onchange}
    <button class="btn sm grow" onclick={() => onchange(deckFromPicks(picks))}>
      <Icon name="bulb" size={16} />{m.draft_suggest({ count })}
    </button>
  {/if}
</DeckTools>
<PickedCards picks={onchange ? picks : deck} {deck} {onchange} />
