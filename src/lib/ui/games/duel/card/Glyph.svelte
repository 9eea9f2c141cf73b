<script lang="ts" module>
  import type { Keyword } from '$lib/games/duel/effects/effect';

  /** Outlines on a 24 × 24 grid, bold enough for a badge. */
  const GLYPHS: Record<Keyword | 'fusion', string> = {
    piercing: 'M12 22V3M6 9l6-6 6 6M3 16h4M17 16h4',
    direct: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 11a1 1 0 100 2 1 1 0 000-2z',
    twice: 'M4 5l7 7-7 7M13 5l7 7-7 7',
    sturdy: 'M4 21V4h4v4h8V4h4v17z',
    warded: 'M12 3a9 9 0 100 18 9 9 0 000-18zM6 18L18 6',
    fusion: 'M8.5 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13z',
  };
</script>

<script lang="ts">
  let { name, size }: { name: keyof typeof GLYPHS; size: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" stroke-width={name === 'fusion' ? 2 : 3.4} aria-hidden="true">
  <path d={GLYPHS[name]} />
</svg>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
