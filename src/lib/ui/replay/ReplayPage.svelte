<script lang="ts">
  import type { Checked } from '$lib/core/problem';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { gameUi } from '../games/registry';
  import type { ReplaySource } from './recording';
  import ReplayScreen from './ReplayScreen.svelte';

  let { finding, back }: { finding: Promise<Checked<ReplaySource>>; back: string } = $props();
</script>

{#snippet failed()}<DeadEnd text={m.page_failed()} />{/snippet}

{#await finding then found}
  {#if found.ok}
    {const { load } = $derived(gameUi(found.value.replay.game.id))}
    {#await Promise.all([load.screen(), load.openCards()]) then [screen, revealed]}
      <ReplayScreen source={found.value} {screen} {revealed} {back} />
    {:catch}{@render failed()}{/await}
  {:else}
    <DeadEnd text={describe(found.problem)} />
  {/if}
{:catch}{@render failed()}{/await}
