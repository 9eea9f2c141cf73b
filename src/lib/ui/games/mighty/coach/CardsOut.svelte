<script lang="ts">
  import { JOKER_SUIT, SUITS, isJoker, suitOf } from '$lib/games/mighty/cards';
  import { knowledgeOf } from '$lib/games/mighty/knowledge';
  import { rankLabel } from '$lib/games/mighty/notation';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { cardText } from '../words';

  let { view }: { view: View } = $props();
  const unseen = $derived([...knowledgeOf(view).places.keys()].reverse());
</script>

<ul class="list">
  {#each unseen.some(isJoker) ? [...SUITS, JOKER_SUIT] : SUITS as suit (suit)}
    {const cards = $derived(unseen.filter((card) => suitOf(card) === suit))}
    <li class="row">
      <span class="suit"><SuitIcon {suit} /></span>
      <b class="num grow">
        {suit === JOKER_SUIT ? cards.map(cardText).join(' · ') : cards.map(rankLabel).join(' ') || '–'}
      </b>
      <span class="tag plain">{cards.length}</span>
    </li>
  {/each}
</ul>
<small>{m.coach_cards_out_note()}</small>

<style>
  ul {
    --joker-light: #cdbaff;
    padding: 0;
  }
  .suit {
    font-size: 1.375rem;
  }
  .num {
    font-size: var(--t-action);
    word-spacing: 0.4em;
  }
</style>
