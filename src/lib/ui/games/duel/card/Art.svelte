<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import { outlineOf } from './outline';
  import { paletteOf } from './palette';

  /** A card's picture on its rays, filling the space it is given. With a size it is a framed thumbnail. */
  let { card, size }: { card: Card; size?: number } = $props();
</script>

<span class={['art', { thumb: size }]} style={paletteOf(card)} style:--size={size && `${size}px`}>
  <svg viewBox="0 0 512 512" aria-hidden="true"><path d={outlineOf(card)} /></svg>
</span>

<style>
  .art {
    position: relative;
    display: block;
    flex: 1;
    min-height: 0;
    background:
      repeating-conic-gradient(at 50% 55%, #ffffff0d 0 10deg, #0000 0 20deg),
      radial-gradient(circle at 50% 55%, var(--glow), var(--deep) 85%);
  }
  .thumb {
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 22%;
    box-shadow: inset 0 0 0 1.5px var(--tint);
  }
  svg {
    position: absolute;
    inset: 11% 9% 7%;
    width: 82%;
    height: 82%;
    fill: var(--pale);
    filter: drop-shadow(0 2px 1px #0008);
  }
</style>
