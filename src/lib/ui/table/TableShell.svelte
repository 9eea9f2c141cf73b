<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcer from './Announcer.svelte';
  import BotNotice from './BotNotice.svelte';
  import type { LiveTable } from './live-table.svelte';

  /** What a match and a lesson are both played in. */
  let { live, state, step, children }: { live: LiveTable; state: string; step?: number; children: Snippet } = $props();
</script>

<main data-testid="table" data-moves={live.snapshot.view?.publicMoves ?? 0} data-state={state} data-step={step}>
  {@render children()}
  <Announcer {live} />
  <BotNotice />
</main>

<style>
  main {
    position: relative;
    height: 100%;
    overflow: hidden;
    overflow: clip;
  }
</style>
