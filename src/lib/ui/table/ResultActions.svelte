<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import type { LiveTable } from './live-table.svelte';
  import { isSetDeal } from './services';

  interface Props {
    live: LiveTable;
    next: string;
    ways?: Snippet;
    onleave: () => void;
    onagain?: () => void;
    onreview: () => void;
  }
  let { live, next, ways, onleave, onagain, onreview }: Props = $props();
  const { result, ended, setup, viewer, ownSeats } = $derived(live.snapshot);
  // Alone there is no other host to doubt, also where the deal is one played before.
  const fairness = $derived(live.isSolo ? null : result?.fairness);
  const isWatching = $derived(
    viewer === null && ownSeats.length === 0 && setup.members.length <= live.snapshot.seats.length,
  );
</script>

{#if result?.fairness === 'failed'}
  <p class="row mid bad" role="alert"><Icon name="warning" size={18} /><b>{m.deal_failed()}</b></p>
{:else if fairness === 'verified'}
  <p class="row mid good"><Icon name="verified" size={18} /><b>{m.deal_verified()}</b></p>
{:else if fairness}
  <p class="row mid muted">{fairness === 'unchecked' ? m.deal_unchecked() : m.deal_interrupted()}</p>
{/if}
<div class="row">
  {#if result?.played && viewer !== null}<button
      class={['btn', { compact: ended }]}
      aria-label={m.review()}
      title={m.review()}
      onclick={onreview}
    >
      <Icon name="search" size={20} /><span>{m.review()}</span>
    </button>{/if}
  {#if ended && ways}
    {@render ways()}
  {:else}
    {#if ended || isWatching}<button class={['btn', { grow: !onagain || !ended }]} onclick={onleave}>
        {m.leave_table()}
      </button>{/if}
    {#if ended && onagain}
      <button class="btn go grow" onclick={onagain}>{isSetDeal(setup.id) ? m.set_go_on() : m.play_again()}</button>
    {:else if !ended && !isWatching}
      <button class="btn go grow" onclick={() => live.table.next()}>{next}</button>
    {/if}
  {/if}
</div>

<style>
  .btn {
    padding-inline: var(--s3);
  }
  /* Three labels do not fit a phone. */
  @media (max-width: 479px) {
    .compact span {
      display: none;
    }
  }
  @media (max-width: 359px) {
    .btn {
      font-size: var(--t-body);
    }
  }
</style>
