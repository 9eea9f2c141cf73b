<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { takings } from '../../words';
  import type { Shown } from '../parts';
  import { roleOf } from '../sides';
  import { capturedBy } from '../trick-facts';

  /** What a seat has won: its latest point cards, or at two seats its tricks face down. */
  let { live, view, seat, onclick }: Shown & { seat: Seat; onclick: () => void } = $props();

  const MOST_SHOWN = 3;

  const count = $derived(view.points?.[seat] ?? 0);
  const role = $derived(roleOf(view, seat));
</script>

<button
  class="pile"
  data-testid="pile"
  aria-haspopup="dialog"
  aria-label="{live.nameOf(seat)}: {takings(view, count)}{role === 'defender' ? `, ${m.defence()}` : ''}"
  {onclick}
>
  <span class="cards">
    {#if view.options.seats === 2}
      {#each { length: Math.min(count, MOST_SHOWN) }, index (index)}<span><i class="card-back"></i></span>{/each}
    {:else}
      {#each capturedBy(view, seat).slice(-MOST_SHOWN) as card (card)}<span><PlayingCard {card} small /></span>{/each}
    {/if}
    {#key count}
      <b class={['tag', { blue: role === 'defender', plain: role === 'unknown' }]}>
        {#if role === 'defender'}<Icon name="shield" size="0.75em" />{/if}{count}
      </b>
    {/key}
  </span>
</button>

<style>
  .pile {
    --card: clamp(15px, var(--avatar) * 0.42, 30px);
    display: flex;
    align-items: start;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
  }
  .cards {
    display: flex;
    align-items: center;
  }
  .cards > span {
    font-size: var(--card);
    rotate: -5deg;
    animation: pop-in var(--m-sheet) var(--ease) backwards;
  }
  .cards > span + span {
    margin-left: -0.2em;
    rotate: 4deg;
  }
  .tag {
    z-index: 1;
    gap: 1px;
    min-height: 1.45em;
    margin-left: 1px;
    padding: 0 0.4em;
    border-radius: 1em;
    box-shadow: 0 0 0 1.5px var(--ink-0);
    font-size: 1em;
    animation: pop-in var(--m-sheet) var(--ease);
  }
  @container (max-width: 480px) {
    .cards > span:nth-last-of-type(3),
    :global([data-place='foot']) .cards > span:nth-last-of-type(2) {
      display: none;
    }
  }
  @container (max-height: 250px) {
    .cards > span {
      display: none;
    }
  }
</style>
