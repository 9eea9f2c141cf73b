<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import CardRow from '../../cards/CardRow.svelte';
  import { cardTextIn } from '../../words';
  import { sortHand } from '../hand-layout';
  import type { Shown } from '../parts';

  /** In place of the hand of a seat that is dead or sits out. */
  let { live, view, seat }: Shown & { seat: Seat } = $props();

  const kill = $derived(view.kills.find(({ dead }) => dead === seat));
  const why = $derived.by(() => {
    if (kill) return m.out_killed({ card: cardTextIn(view, kill.card) });
    return seat === view.dealer ? m.out_dealer() : m.out_resting();
  });
</script>

<section class="panel col mid" data-testid="out-of-hand">
  <h2>{live.isOwn(seat) ? m.out_title() : m.out_title_of({ name: live.nameOf(seat) })}</h2>
  <p class="muted"><SuitText text={why} /></p>
  <CardRow {view} cards={sortHand(view.released, null)} />
</section>

<style>
  section {
    --card: 24px;
    gap: 6px;
    align-items: center;
    max-width: min(420px, 100% - 2 * var(--s3));
    margin: -14px auto -6px;
    animation: fade-in var(--m-sheet);
  }
  h2 {
    font-size: min(var(--t-action), 22px);
  }
  p {
    font-size: min(var(--t-small), 16px);
  }
  section > :global(.card-row) {
    opacity: 0.7;
  }
</style>
