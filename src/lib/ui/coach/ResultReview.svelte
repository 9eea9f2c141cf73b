<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import ReviewSheet from './ReviewSheet.svelte';

  /** The review of the game whose result is on show. It stays open if someone deals again. */
  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();
  const { result, seats, viewer } = untrack(() => live.snapshot);
</script>

{#if result && viewer !== null}
  <ReviewSheet
    record={result.record}
    players={seats.map(({ member }) => member)}
    seat={viewer}
    mayRetry={live.isSolo}
    {onclose}
  />
{/if}
