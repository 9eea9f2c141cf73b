<script lang="ts">
  import type { Stage } from '$lib/bots/duel/campaign/campaign';
  import Art from '../card/Art.svelte';
  import { emblemOf } from '../looks/looks';

  /** Without a size it follows --avatar. */
  let { stage, size }: { stage: Stage; size?: number } = $props();
</script>

<span style:--avatar={size && `${size}px`}><Art card={emblemOf(stage)} /></span>

<style>
  span {
    display: flex;
    flex: none;
    width: var(--avatar);
    height: var(--avatar);
    overflow: hidden;
    border-radius: 50%;
    box-shadow: 0 0 0 2px #ffffff38;
  }
</style>
