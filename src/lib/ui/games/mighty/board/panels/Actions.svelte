<script lang="ts">
  import { KEEP, PASS, REDEAL } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import type * as Later from '../later';
  import type { Controlled } from '../parts';
  import BidPanel from './BidPanel.svelte';
  import { keepFocus } from './keep-focus';

  let { live, view, controls, later }: Controlled & { later: typeof Later | null } = $props();

  // The bids and the draft stay up between turns, so that nothing jumps and the player can think ahead.
  const panel = $derived.by(() => {
    const { seat, phase } = view;
    if (seat === null || view.out.includes(seat) || live.autoplay || live.isReplay) return null;
    if (phase === 'throwIn') return view.toMove === seat ? 'throwIn' : 'bid';
    if (phase === 'auction' || phase === 'runPoll') {
      const isDone = view.calls.some((call) => call.seat === seat && (call.move === PASS || call.move === REDEAL));
      return isDone && (phase === 'runPoll' || view.options.passIsFinal) ? null : 'bid';
    }
    if (!later || (phase !== 'draft' && view.declarer !== seat)) return null;
    if (phase === 'discard' || phase === 'contract') return 'exchange';
    return phase === 'draft' || phase === 'kill' || phase === 'friend' ? phase : null;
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
    {:else if later}
      {#if panel === 'draft'}
        <later.DraftPanel {live} {view} />
      {:else if panel === 'kill'}
        <later.KillPanel {live} {view} {controls} />
      {:else if panel === 'friend'}
        <later.FriendPanel {live} {view} {controls} />
      {:else if view.bid}
        <later.ExchangePanel {live} {view} {controls} bid={view.bid.move} />
      {/if}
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
