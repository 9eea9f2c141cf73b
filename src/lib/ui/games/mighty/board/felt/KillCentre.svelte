<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { argumentOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import KillList from '../facts/KillList.svelte';
  import type { Controlled } from '../parts';

  let { live, view, controls }: Controlled = $props();
  const due = $derived(layoutOf(view.options).kills - view.out.length);
</script>

{#if live.myTurn && controls.call !== null}<div><PlayingCard card={argumentOf(controls.call)} lit /></div>{/if}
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
  div {
    rotate: -4deg;
  }
  @container (max-height: 270px) {
    div {
      display: none;
    }
  }
</style>
