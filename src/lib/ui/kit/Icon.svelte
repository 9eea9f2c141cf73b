<script lang="ts">
  import { SOLIDS, STROKES, type IconName } from './icons';

  let { name, size = 22 }: { name: IconName; size?: number | string } = $props();
  const SHAPES: Record<IconName, string> = { ...STROKES, ...SOLIDS };
</script>

<svg class={{ solid: name in SOLIDS }} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  <path d={SHAPES[name]} />
</svg>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .solid {
    fill: currentColor;
    stroke: none;
  }
</style>
