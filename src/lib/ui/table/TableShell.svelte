<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcer from './Announcer.svelte';
  import BotNotice from './BotNotice.svelte';
  import type { LiveTable } from './live-table.svelte';

  interface Props {
    live: LiveTable;
    state: string;
    step?: number;
    /** A replay's shell is only a part of its page. */
    tag?: 'main' | 'div';
    children: Snippet;
  }
  /** What a match, a lesson and a replay are all shown in. */
  let { live, state, step, tag = 'main', children }: Props = $props();
</script>

<svelte:element
  this={tag}
  class="shell"
  data-testid="table"
  data-moves={live.snapshot.view?.publicMoves ?? 0}
  data-state={state}
  data-step={step}
>
  {@render children()}
  <Announcer {live} />
  <BotNotice />
</svelte:element>

<style>
  .shell {
    position: relative;
    height: 100%;
    overflow: hidden;
    overflow: clip;
  }
</style>
