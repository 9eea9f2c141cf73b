<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import type { LiveTable } from './live-table.svelte';

  let { live, next, onleave, onagain }: { live: LiveTable; next: string; onleave: () => void; onagain?: () => void } =
    $props();
  const { result, ended, setup, viewer, ownSeats } = $derived(live.snapshot);
  const isWatching = $derived(
    viewer === null && ownSeats.length === 0 && setup.members.length <= live.snapshot.seats.length,
  );
</script>

{#if result?.fairness === 'failed'}
  <p class="row mid bad" role="alert"><Icon name="warning" size={18} /><b>{m.deal_failed()}</b></p>
{:else if result?.fairness === 'unchecked'}
  <p class="row mid muted">{m.deal_unchecked()}</p>
{:else if result && !live.isSolo}
  <p class="row mid good"><Icon name="verified" size={18} /><b>{m.deal_verified()}</b></p>
{/if}
<div class="row">
  {#if ended || isWatching}<button class={['btn', { grow: !onagain || !ended }]} onclick={onleave}>
      {m.leave_table()}
    </button>{/if}
  {#if ended && onagain}
    <button class="btn go grow" onclick={onagain}>{m.play_again()}</button>
  {:else if !ended && !isWatching}
    <button class="btn go grow" onclick={() => live.table.next()}>{next}</button>
  {/if}
</div>
