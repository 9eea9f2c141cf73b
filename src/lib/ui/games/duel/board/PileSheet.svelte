<script lang="ts">
  import { byRank } from '$lib/games/duel/decks/deck-list';
  import { cardIn } from '$lib/games/duel/pool';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import CardSummary from '../card/CardSummary.svelte';
  import type { Controls } from './controls.svelte';

  let { controls, seat, onclose }: { controls: Controls; seat: Seat; onclose: () => void } = $props();
  const { view } = $derived(controls);
  const isOwn = $derived(seat === view.seat);
  const { extraSize } = $derived(view.sides[seat]);
  const piles = $derived.by(() => {
    const named = (ids: string[]): ReturnType<typeof cardIn>[] => ids.map((id) => cardIn(view, id));
    const { grave, banished } = view.sides[seat];
    return [
      { title: m.duel_extra_deck(), cards: isOwn ? named(view.extra).sort(byRank) : [], open: grave.length === 0 },
      { title: m.duel_graveyard(), cards: named(grave).reverse(), open: true, always: true },
      { title: m.duel_removed(), cards: named(banished).reverse() },
      { title: m.duel_left_in_deck(), cards: isOwn ? named(view.deck).sort(byRank) : [] },
    ].filter(({ cards, always }) => always || cards.length > 0);
  });
</script>

<Sheet title={controls.live.nameOf(seat)} {onclose}>
  {#if !isOwn && extraSize > 0}<p class="muted">{m.duel_extra_unseen({ extra: extraSize })}</p>{/if}
  {#each piles as { title, cards, open } (title)}
    <details {open}>
      <summary><b>{title}</b> <span class="muted">{cards.length}</span></summary>
      <ul class="list">
        {#each cards as card, at (at)}<li class="row"><CardSummary {card} /></li>{/each}
      </ul>
    </details>
  {/each}
</Sheet>

<style>
  summary {
    font-size: var(--t-action);
    line-height: var(--tap);
    cursor: pointer;
  }
  ul {
    padding: 0;
  }
  li {
    padding-block: 6px;
  }
</style>
