<script lang="ts">
  import { HAND, PLAY, SET, SUMMON, placeAt } from '$lib/games/duel/moves';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import CardFace from '../card/CardFace.svelte';
  import { cardLabel } from '../card/card-text';
  import type { Controls } from './controls.svelte';
  import { gestures } from './gestures';
  import Marks from './Marks.svelte';

  let { controls }: { controls: Controls } = $props();
  const { view, near, live } = $derived(controls);
  const acting = $derived(controls.legal.length > 0 && view.question === 'act');
  /** Each copy keeps its key while others come and go, so only a new card is dealt in. */
  const cards = $derived(
    view.hand.map((id, slot) => ({ id, key: `${id}/${view.hand.slice(0, slot).filter((one) => one === id).length}` })),
  );
</script>

<div
  class="hand"
  role="group"
  aria-label={live.isReplay && !live.isOwn(near) ? m.hand_of_name({ name: live.nameOf(near) }) : m.duel_your_hand()}
  style:--count={cards.length}
>
  {#each cards as { id, key }, slot (key)}
    {const place = $derived(placeAt(near, HAND, slot))}
    {const card = $derived(cardIn(view, id))}
    {const idle = $derived(acting && controls.movesOf(place, SUMMON, SET, PLAY).length === 0)}
    {const plays = $derived(acting && controls.movesOf(place, PLAY).length > 0)}
    <button
      class={{ idle }}
      data-card={id}
      aria-label={cardLabel(card) +
        (idle ? `, ${m.duel_not_now()}` : '') +
        (plays && card.type === 'monster' ? `, ${m.duel_can_special_summon()}` : '')}
      style:--off={slot - (cards.length - 1) / 2}
      style:animation-delay="{view.publicMoves === 0 ? slot * 30 : 0}ms"
      {@attach gestures(controls, place)}
    >
      <CardFace {card} />
      <Marks {plays} />
    </button>
  {:else}
    <p class="muted">{view.seat === null ? m.watching() : m.duel_empty_hand()}</p>
  {/each}
</div>

<style>
  .hand {
    --share: calc((var(--hand-width) - 12px) / max(var(--count), 1));
    --w: clamp(var(--tap), var(--share), var(--hand-card));
    display: flex;
    align-items: center;
    height: calc(var(--hand-card) * 1.42 + 20px);
    padding: 4px 5px 4px 7px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  /* Centres the cards while they fit. */
  .hand::before,
  .hand::after {
    content: '';
    flex: 1;
  }
  button {
    /* The next card's level overhangs this one's right corner. */
    --marks-inset: calc(50% - 12px);
    position: relative;
    flex: none;
    width: var(--w);
    height: calc(max(var(--w), var(--hand-card) * 0.9) * 1.42);
    margin-inline: clamp(0px, (var(--share) - var(--w)) / 2, 3px);
    border-radius: calc(var(--w) * 0.13);
    rotate: calc(var(--off) * 7deg / var(--count));
    translate: 0 calc(var(--off) * var(--off) * 14px / var(--count) / var(--count));
    transition:
      translate var(--m-lift) var(--ease),
      rotate var(--m-play) var(--ease);
    animation: rise-in var(--m-deal) var(--ease) backwards;
    -webkit-touch-callout: none;
  }
  .idle {
    translate: 0 5px;
  }
  .idle :global(.art) {
    filter: saturate(0.7) brightness(0.7);
  }
  button:focus-visible {
    z-index: 1;
  }
  @media (hover: hover) {
    button:hover {
      z-index: 1;
      translate: 0 -4px;
    }
  }
</style>
