<script lang="ts">
  import type { Stage } from '$lib/bots/duel/campaign/campaign';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { chosenLook, KIND_NAMES, lookName, rewardsOf, wear } from '../looks/looks';
  import Swatch from '../looks/Swatch.svelte';
  import { isBeaten } from './standing';

  /** What beating an opponent gives. Once it is won, a tap puts it to use. */
  let { stage }: { stage: Stage } = $props();
</script>

{#each rewardsOf(stage) as kind (kind)}
  {const name = $derived(lookName(kind, stage))}
  <div class="row reward">
    <Swatch {kind} look={stage} />
    <span class="grow"><small>{KIND_NAMES[kind]()}</small><b>{name}</b></span>
    {#if chosenLook(kind) === stage}
      <span class="tag green" role="status"><Icon name="check" size={12} />{m.looks_in_use()}</span>
    {:else if isBeaten(stage)}
      <button class="btn sm" aria-label={m.looks_use_named({ name })} onclick={() => wear(kind, stage)}>
        {m.looks_use()}
      </button>
    {/if}
  </div>
{/each}

<style>
  .reward {
    gap: 10px;
    min-height: var(--tap);
    text-align: start;
  }
</style>
