<script lang="ts">
  import { m } from '$lib/paraglide/messages';

  /** A hand that fans out behind the round picture of its holder, with a back for each card. */
  let { count }: { count: number } = $props();

  const STEP = (13 * Math.PI) / 180;
  /** In hundredths of the picture, from its middle. */
  const CORNERS = [
    [-18, 0],
    [-18, -78],
    [-14, -82],
    [14, -82],
    [18, -78],
    [18, 0],
  ];

  // Turned here and not by CSS, since every transform on the table is worked through in each frame.
  function outlineOf(index: number): string {
    const angle = (index - (count - 1) / 2) * STEP;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return CORNERS.map(([x, y]) => `${x * cos - y * sin},${x * sin + y * cos}`).join(' ');
  }
</script>

<svg class="held" viewBox="-50 -50 100 100" role="img" aria-label={m.cards_held({ count })}>
  {#each { length: count }, index (index)}<polygon points={outlineOf(index)} />{/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: var(--back);
    stroke: var(--paper);
    stroke-width: 2.2;
    stroke-linejoin: round;
  }
</style>
