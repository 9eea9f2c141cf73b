<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import ReviewSheet from './ReviewSheet.svelte';

  /** The review of the game whose result is on show. It stays open if someone deals again. */
  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();
  const { result, seats, viewer, ownSeats, matchId, sheet } = untrack(() => live.snapshot);
  let seat = $state(ownSeats.length > 1 ? null : viewer);
</script>

{#if seat === null && ownSeats.length > 1}
  <Sheet title={m.coach_whose()} {onclose}>
    {#each ownSeats as own (own)}<button class="btn" onclick={() => (seat = own)}>{live.nameOf(own)}</button>{/each}
  </Sheet>
{:else if result && seat !== null}
  <ReviewSheet
    record={result.record}
    players={seats.map(({ member }) => member)}
    {seat}
    hand={{ matchId, number: sheet.length }}
    mayRetry={live.isSolo}
    {onclose}
  />
{/if}
