<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DuelEvent } from '$lib/games/duel/events';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '$lib/ui/app/problems';
  import Countdown from '$lib/ui/table/Countdown.svelte';
  import type { Controls } from './controls.svelte';
  import type { Forecast } from './forecast';
  import { narrate } from './narration';
  import PhaseBar from './PhaseBar.svelte';
  import Scenes from './Scenes.svelte';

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
  const waiting = $derived(view.question === 'respond' ? m.duel_may_respond : m.duel_is_choosing);
</script>

<div class="centre row">
  <div class={['phases', { over: view.result }]}><PhaseBar {view} {mine} /></div>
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
      {:else if waitingFor && !live.isSolo}<span>{waiting({ name: live.nameOf(1 - view.active) })}</span>
      {:else}
        {#each latest as line, index (index)}<span>{line}</span>
        {:else}<span>{idle}</span>{/each}
      {/if}
    </button>
  {/if}
  <div class="switch">{@render autoplay()}</div>
  <Scenes {controls} log={events} {docked} />
</div>

<style>
  .centre {
    --t-tag: min(0.6875rem, 14px);
    --t-small: min(0.75rem, 16px);
    --t-body: min(0.875rem, 18px);
    position: relative;
    display: grid;
    flex: 0 1 130px;
    grid-template: auto minmax(0, 1fr) / minmax(62px, max-content) minmax(0, 1fr) auto;
    gap: 0 var(--s1);
    width: min(100%, 560px);
    min-height: 47px;
    margin-inline: auto;
    padding-inline: 6px;
  }
  .phases {
    grid-area: 1 / 1 / 2 / 3;
    pointer-events: none;
  }
  .over {
    visibility: hidden;
  }
  .turn {
    grid-area: 2 / 1;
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
  .middle {
    grid-area: 2 / 2;
  }
  .switch {
    grid-area: 1 / 3 / 3;
  }
  /* It reaches under the phases, so that a finger has room. */
  .ticker {
    grid-area: 1 / 2 / 3;
    align-self: stretch;
    padding-top: 18px;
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
  @media (max-height: 660px) {
    .ticker span:not(:last-child, .unseen) {
      display: none;
    }
  }
</style>
