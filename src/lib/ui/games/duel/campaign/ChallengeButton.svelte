<script lang="ts">
  import type { Stage } from '$lib/bots/duel/campaign/campaign';
  import { m } from '$lib/paraglide/messages';
  import { challenge } from './challenge';

  interface Props {
    stage: Stage;
    label: string;
    isMain?: boolean;
    /** Whether the duel takes this page's place in the browser's history. */
    replaces?: boolean;
  }
  let { stage, label, isMain = true, replaces = false }: Props = $props();
  let phase: 'ready' | 'starting' | 'failed' = $state('ready');

  async function start(): Promise<void> {
    if (phase === 'starting') return;
    phase = 'starting';
    phase = await challenge(stage, replaces).then(
      () => 'ready',
      () => 'failed',
    );
  }
</script>

<button class={['btn grow', { go: isMain }]} aria-busy={phase === 'starting'} onclick={start}>{label}</button>
{#if phase === 'failed'}<p class="bad" role="alert">{m.page_failed()}</p>{/if}

<style>
  p {
    flex-basis: 100%;
  }
</style>
