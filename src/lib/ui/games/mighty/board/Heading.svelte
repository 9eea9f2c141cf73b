<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { m } from '$lib/paraglide/messages';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import type { Shown } from './parts';
  import { bidLabel, handTitle } from '../words';

  /** What the table is doing, until the first card is led. */
  let { live, view }: Shown = $props();

  const title = $derived.by(() => {
    if (view.phase === 'draft') return m.draft();
    if (view.phase === 'thrownIn') return m.thrown_in();
    if (view.declarer === null) return view.phase === 'runPoll' ? m.run_poll() : m.auction();
    return live.isOwn(view.declarer) ? m.you_are_declarer() : m.is_declarer({ name: live.nameOf(view.declarer) });
  });
  const details = $derived.by(() => {
    const hand = handTitle(live.snapshot.sheet.length + 1, live.snapshot.length);
    if (view.phase === 'draft')
      return [hand, m.draft_round({ round: (view.takes.length >> 1) + 1, rounds: layoutOf(view.options).tricks })];
    return view.declarer === null || !view.bid ? [hand] : [hand, bidLabel(view.contract ?? view.bid.move)];
  });
</script>

<div class="mid">
  <h1 class="clip">{title}</h1>
  <small class="clip"><SuitText text={details.join(' · ')} /></small>
</div>

<style>
  h1 {
    font: 700 min(var(--t-action), 7vw) / 1.3 var(--font);
  }
</style>
