<script lang="ts">
  import { cardsOf, countCopies, type DeckList } from '$lib/games/duel/decks/deck';
  import { byRank } from '$lib/games/duel/decks/deck-list';
  import CardGrid from '../decks/CardGrid.svelte';

  interface Props {
    picks: readonly string[];
    deck?: readonly string[];
    onchange?: (deck: DeckList) => void;
  }
  /** Each card that was picked, with its count in the deck. */
  let { picks, deck = picks, onchange }: Props = $props();

  function setCount(id: string, count: number): void {
    onchange?.([...deck.filter((other) => other !== id), ...Array<string>(count).fill(id)]);
  }
</script>

<CardGrid
  cards={cardsOf([...new Set(picks)]).sort(byRank)}
  counts={countCopies(deck)}
  stock={countCopies(picks)}
  oncount={onchange && setCount}
/>
