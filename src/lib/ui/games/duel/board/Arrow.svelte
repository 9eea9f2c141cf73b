<script lang="ts">
  type Point = { x: number; y: number };
  let { from, to }: { from: Point; to: Point } = $props();
  const HEAD = 20;

  const bend = $derived({ x: from.x, y: (from.y + 2 * to.y) / 3 + (from.y - to.y) / 4 });
  const angle = $derived(Math.atan2(to.y - bend.y, to.x - bend.x));
  const neck = $derived({ x: to.x - HEAD * Math.cos(angle), y: to.y - HEAD * Math.sin(angle) });
</script>

<svg aria-hidden="true">
  <path class="shaft" d="M{from.x} {from.y}Q{bend.x} {bend.y} {neck.x} {neck.y}" />
  <path d="M0 0l-{HEAD} -11v22z" transform="translate({to.x} {to.y}) rotate({(angle * 180) / Math.PI})" />
</svg>

<style>
  svg {
    position: absolute;
    z-index: 4;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--gold-hi);
    filter: drop-shadow(0 0 3px #000);
    pointer-events: none;
    animation: fade-in var(--m-lift);
  }
  .shaft {
    fill: none;
    stroke: var(--gold-hi);
    stroke-width: 7;
    stroke-dasharray: 1 11;
    stroke-linecap: round;
  }
</style>
