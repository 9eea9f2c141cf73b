<script lang="ts">
  import type { Stage } from '$lib/bots/duel/campaign/campaign';
  import Portrait from './Portrait.svelte';

  let { stage, size, line }: { stage: Stage; size: number; line: string } = $props();
</script>

<div class="row">
  <Portrait {stage} {size} />
  <p class="grow on-paper">{line}</p>
</div>

<style>
  div {
    gap: 14px;
  }
  p {
    position: relative;
    padding: var(--s2) var(--s3);
    border-radius: var(--r-control);
    background: var(--paper);
    font-weight: 600;
    text-align: start;
  }
  p::before {
    content: '';
    position: absolute;
    top: calc(50% - 6px);
    left: -5px;
    width: 12px;
    height: 12px;
    background: inherit;
    rotate: 45deg;
  }
</style>
