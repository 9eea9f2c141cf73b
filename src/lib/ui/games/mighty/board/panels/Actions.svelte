<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { KEEP, PASS, REDEAL } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import BidPanel from './BidPanel.svelte';
  import type { Controls } from '../controls.svelte';
  import ExchangePanel from './ExchangePanel.svelte';
  import FriendPanel from './FriendPanel.svelte';
  import { keepFocus } from './keep-focus';

  let { live, view, controls }: { live: LiveTable<MightyTypes>; view: View; controls: Controls } = $props();

  // The bids stay up between turns, so that nothing jumps and the player can think ahead.
  const panel = $derived.by(() => {
    if (view.seat === null || live.autoplay || live.isReplay) return null;
    const isOut = view.calls.some(({ seat, move }) => seat === view.seat && (move === PASS || move === REDEAL));
    if (view.phase === 'throwIn') return view.toMove === view.seat ? 'throwIn' : 'bid';
    if (view.phase === 'auction' || view.phase === 'runPoll') return isOut ? null : 'bid';
    if (view.declarer !== view.seat) return null;
    return view.phase === 'discard' || view.phase === 'contract'
      ? 'exchange'
      : view.phase === 'friend'
        ? 'friend'
        : null;
  });
</script>

{#if panel}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <section
    onmousedown={keepFocus}
    class="col"
    data-testid="actions"
    data-panel={panel}
    aria-label={m.your_choices()}
    tabindex="-1"
    data-rest
    data-asks={live.myTurn || undefined}
  >
    {#if panel === 'throwIn'}
      <p class="mid">{view.options.runPoll ? m.throw_in_with_poll() : m.throw_in_plain()}</p>
      <div class="row">
        <button class="btn grow" disabled={!live.myTurn} onclick={() => live.play(KEEP)}>{m.keep_hand()}</button>
        <button class="btn go grow" disabled={!live.myTurn} onclick={() => live.play(REDEAL)}>{m.redeal()}</button>
      </div>
    {:else if panel === 'bid'}
      <BidPanel {live} {view} {controls} />
    {:else if panel === 'exchange' && view.bid}
      <ExchangePanel {live} {view} {controls} bid={view.bid.move} />
    {:else}
      <FriendPanel {live} {view} {controls} />
    {/if}
  </section>
{/if}

<style>
  section {
    position: relative;
    z-index: 10;
    gap: 10px;
    padding: 14px var(--s3) var(--s4);
    border-radius: var(--actions-radius, var(--r-sheet) var(--r-sheet) 0 0);
    background: var(--ink-1);
    box-shadow:
      0 -1px #ffffff26,
      0 -8px 20px #0008;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  @media (max-height: 640px) {
    section {
      gap: var(--s2);
      padding-block: 10px;
    }
    section :global(.btn) {
      min-height: var(--tap);
    }
  }
  @media (max-height: 380px) {
    section {
      gap: 6px;
      padding: var(--s2);
    }
  }
</style>
