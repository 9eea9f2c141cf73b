<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { m } from '$lib/paraglide/messages';
  import KillList from '../facts/KillList.svelte';
  import type { Shown } from '../parts';

  let { live, view }: Shown = $props();
  const due = $derived(layoutOf(view.options).kills - view.out.length);
</script>

<h2>{m.kill_due({ count: due })}</h2>
{#if view.kills.length > 0}
  <KillList {live} {view} latest={2} />
{:else if view.seat !== view.declarer || live.isReplay || live.autoplay}
  <p>{m.kill_for_others()}</p>
{/if}

<style>
  h2 {
    font-size: 1.2em;
  }
</style>
