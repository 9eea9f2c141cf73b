<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DuelEvent } from '$lib/games/duel/events';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '$lib/ui/app/problems';
  import Countdown from '$lib/ui/table/Countdown.svelte';
  import ChainStack from './ChainStack.svelte';
  import type { Controls } from './controls.svelte';
  import type { Forecast } from './forecast';
  import { openLinks, resolvedLinks } from './chain-links';
  import { narrate } from './narration';

  interface Props {
    controls: Controls;
    events: DuelEvent[];
    outcome: Forecast | null;
    /** Whether a panel below is showing the chain. */
    docked: boolean;
    onlog: () => void;
    autoplay: Snippet;
  }
  let { controls, events, outcome, docked, onlog, autoplay }: Props = $props();
  const { view, live } = $derived(controls);
  const mine = $derived(view.active === view.seat && (!live.isReplay || live.isOwn(view.active)));
  const links = $derived(view.chain.length > 0 ? openLinks(controls) : live.holding ? resolvedLinks(controls) : []);
  const latest = $derived(
    events
      .slice(-12)
      .filter(({ type }) => type !== 'turn' && type !== 'draw')
      .flatMap((event) => narrate(event, view, (seat) => live.nameOf(seat)) ?? [])
      .slice(-2),
  );
  const idle = $derived.by(() => {
    if (view.publicMoves > 0) return '…';
    return live.myTurn ? m.duel_first_hint() : m.duel_starts({ name: live.nameOf(view.active) });
  });
  const waitingFor = $derived(view.toMove !== null && view.toMove !== view.seat && view.toMove !== view.active);
</script>

<div class="centre row">
  <div class="turn mid" tabindex="-1" data-rest>
    <div class="label">{m.duel_turn({ number: view.turn })}</div>
    {#if !view.result}{#key view.turn}<b class={{ gold: mine }}>
          {mine ? m.duel_your_turn() : live.nameOf(view.active)}
        </b>{/key}{/if}
    <Countdown deadline={live.snapshot.deadline} />
  </div>
  <div class="middle grow" aria-live="polite">
    {#if outcome}
      <p class="tip on-paper"><b class={{ costly: outcome.damage < 0 }}>{outcome.headline}</b>{outcome.detail}</p>
    {/if}
  </div>
  {#if !outcome}
    <button class={['ticker', { crossed: view.attack }]} onclick={onlog}>
      <span class="unseen">{m.duel_log()}:</span>
      {#if live.snapshot.refusal}<span class="bad">{describe(live.snapshot.refusal)}</span>
      {:else if waitingFor && !live.isSolo}<span>{m.duel_may_respond({ name: live.nameOf(1 - view.active) })}</span>
      {:else}
        {#each latest as line, index (index)}<span>{line}</span>
        {:else}<span>{idle}</span>{/each}
      {/if}
    </button>
  {/if}
  <div class="switch">{@render autoplay()}</div>
  {#if links.length > 0 && !docked && !outcome}<div class="chain"><ChainStack {links} /></div>{/if}
</div>

<style>
  .centre {
    --t-tag: min(0.6875rem, 14px);
    --t-small: min(0.75rem, 16px);
    --t-body: min(0.875rem, 18px);
    position: relative;
    display: grid;
    flex: 0 1 130px;
    grid-template: minmax(0, 1fr) / minmax(62px, max-content) minmax(0, 1fr) auto;
    gap: var(--s1);
    width: min(100%, 560px);
    min-height: 44px;
    margin-inline: auto;
    padding-inline: 6px;
  }
  .turn b {
    display: block;
    overflow: hidden;
    font-size: min(0.8125rem, 16px);
    max-width: 6.5em;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: pop-in var(--m-gather) var(--ease);
  }
  .middle,
  .ticker {
    grid-area: 1 / 2;
  }
  .switch {
    grid-area: 1 / 3;
  }
  .ticker {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-height: var(--tap);
    border-radius: 12px;
    font-size: var(--t-small);
    line-height: 1.2;
  }
  .ticker span:not(:last-child) {
    color: var(--muted);
  }
  /* The attack's arrow runs through here. */
  .crossed span {
    opacity: 0;
  }
  .tip {
    position: relative;
    z-index: 5;
    width: fit-content;
    margin-left: auto;
    padding: 4px 10px;
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 4px 14px #0008;
    font-size: var(--t-small);
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .tip b {
    display: block;
    font-size: var(--t-body);
  }
  .costly {
    color: var(--heart);
  }
  .chain {
    position: absolute;
    z-index: 8;
    top: 50%;
    right: 6px;
    left: 6px;
    translate: 0 -50%;
    pointer-events: none;
  }
  @media (min-width: 360px) {
    .chain {
      right: 62px;
    }
  }
  @media (max-height: 660px) {
    .ticker span:not(:last-child, .unseen) {
      display: none;
    }
  }
</style>
