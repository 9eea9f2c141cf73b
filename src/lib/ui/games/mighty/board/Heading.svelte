<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { bidLabel, handTitle } from '../words';

  /** What the table is doing, until the first card is led. */
  let { live, view }: { live: LiveTable<MightyTypes>; view: View } = $props();

  const hand = $derived(handTitle(live.snapshot.sheet.length + 1, live.snapshot.length));
  const title = $derived.by(() => {
    if (view.phase === 'thrownIn') return m.thrown_in();
    if (view.declarer === null) return view.phase === 'runPoll' ? m.run_poll() : m.auction();
    return view.declarer === view.seat ? m.you_are_declarer() : m.is_declarer({ name: live.nameOf(view.declarer) });
  });
  const detail = $derived(view.declarer === null || !view.bid ? '' : ` · ${bidLabel(view.contract ?? view.bid.move)}`);
</script>

<div class="mid">
  <h1 class="clip">{title}</h1>
  <small class="clip"><SuitText text={hand + detail} /></small>
</div>

<style>
  h1 {
    font: 700 min(var(--t-action), 7vw) / 1.3 var(--font);
  }
</style>
