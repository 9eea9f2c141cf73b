<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { frameOf } from './palette';

  /** A card's level or type, sized by the font. Its shape tells the frames apart without colour. */
  let { card }: { card: Card } = $props();
</script>

<span class={['corner', frameOf(card)]} aria-hidden="true">
  {#if card.type === 'monster'}{card.level}{:else}<Icon name={card.type} size="0.9em" />{/if}
</span>

<style>
  .corner {
    position: absolute;
    z-index: 1;
    top: -0.5em;
    left: -0.36em;
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    color: var(--on-light);
    font: 800 var(--corner) / 1 var(--font);
    letter-spacing: -0.06em;
  }
  .corner::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: 50%;
    background: var(--tint);
    box-shadow: 0 0 0 2px #0c0c1c;
  }
  .effect::before {
    inset: 0.06em;
    border-radius: 20%;
    rotate: 45deg;
  }
  .fusion::before {
    inset: -0.42em;
    border-radius: 0;
    background: radial-gradient(#fff 25%, #0000 60%), var(--frame);
    box-shadow: none;
    clip-path: polygon(
      50% 0,
      66% 22%,
      93% 25%,
      82% 50%,
      93% 75%,
      66% 78%,
      50% 100%,
      34% 78%,
      7% 75%,
      18% 50%,
      7% 25%,
      34% 22%
    );
  }
</style>
