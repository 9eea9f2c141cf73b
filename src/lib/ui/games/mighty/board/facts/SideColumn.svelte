<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import MatchSheet from '$lib/ui/table/MatchSheet.svelte';
  import { handTitle } from '../../words';
  import type { Shown } from '../parts';
  import { finishedTricks } from '../trick-facts';
  import AuctionList from './AuctionList.svelte';
  import TrickList from './TrickList.svelte';

  /** The story of the hand and the match, beside a wide table. */
  let { live, view }: Shown = $props();
  const { sheet, length } = $derived(live.snapshot);
</script>

<!-- A keyboard must be able to scroll these. -->
{#if view.phase !== 'draft'}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="panel col calls" tabindex="0" aria-label={m.auction()}>
    <h2 class="label">{m.auction()}</h2>
    <AuctionList {live} {view} />
  </section>
{/if}
{#if finishedTricks(view).length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="panel col tricks" tabindex="0" aria-label={m.tricks_title()}>
    <h2 class="label">{m.tricks_title()}</h2>
    <TrickList {live} {view} newestFirst />
  </section>
{/if}
<section class="panel">
  <h2 class="label">{m.score_sheet()} · {handTitle(sheet.length + Number(!live.snapshot.result?.played), length)}</h2>
  <MatchSheet snapshot={live.snapshot} latest={2} />
</section>

<style>
  section {
    flex: none;
    gap: 6px;
    padding-block: 10px;
  }
  .calls {
    max-height: 22vh;
    overflow-y: auto;
  }
  .tricks {
    flex: 0 1 auto;
    min-height: 76px;
    overflow-y: auto;
  }
</style>
