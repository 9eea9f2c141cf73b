<script lang="ts">
  import type { Controlled } from '../parts';
  import { isCardPlay } from '../trick-facts';
  import Bench from './Bench.svelte';
  import Claimed from './Claimed.svelte';
  import DraftCentre from './DraftCentre.svelte';
  import ExchangeCentre from './ExchangeCentre.svelte';
  import KillCentre from './KillCentre.svelte';
  import TrickCentre from './TrickCentre.svelte';

  /** What lies on the table in each phase but the auction. */
  let { live, view, controls, peeking }: Controlled & { peeking: boolean } = $props();
</script>

<Bench {live} {view} />
{#if live.snapshot.claim}
  <div class="centre col"><Claimed {live} {view} claim={live.snapshot.claim} /></div>
{:else if isCardPlay(view)}
  <TrickCentre {live} {view} {peeking} />
{:else if view.phase === 'draft'}
  <DraftCentre {live} {view} />
{:else if view.declarer !== null}
  <div class="centre col mid">
    {#if view.phase === 'kill'}
      <KillCentre {live} {view} {controls} />
    {:else}
      <ExchangeCentre {live} {view} {controls} />
    {/if}
  </div>
{/if}

<style>
  .centre {
    position: absolute;
    z-index: 3;
    top: calc(var(--middle) + 9cqh);
    left: 50%;
    gap: clamp(4px, 2cqh, 12px);
    align-items: center;
    width: max-content;
    max-width: 54cqw;
    translate: -50% -50%;
    font-size: clamp(12px, var(--card) * 0.23, 19px);
  }
</style>
