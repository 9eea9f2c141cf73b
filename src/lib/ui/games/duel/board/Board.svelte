<script lang="ts">
  import '../duel.css';
  import { untrack } from 'svelte';
  import type { DuelTypes } from '$lib/games/duel/duel';
  import type { DuelEvent } from '$lib/games/duel/events';
  import { PASS } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import BigCard from '../card/BigCard.svelte';
  import { Controls } from './controls.svelte';
  import { followArrowKey } from './gestures';
  import Log from './Log.svelte';
  import { seenAt, type Seen } from './seen';
  import Table from './Table.svelte';

  let { live, view, chrome, events }: BoardProps<DuelTypes> & { events: DuelEvent[] } = $props();
  const controls = untrack(() => new Controls(live, () => view));
  let board: HTMLElement;

  let preview: Seen | null = $state.raw(null);
  $effect(() => {
    const seen = controls.pointedAt === null ? null : seenAt(view, controls.pointedAt);
    if (seen?.card) preview = seen;
  });

  $effect(() => {
    if (!live.holding && controls.passesUnasked) untrack(() => controls.make(PASS));
  });

  // What an undo goes back to must not be passed over again.
  let reached = 0;
  $effect.pre(() => {
    if (view.publicMoves < reached) controls.offerAllAgain();
    reached = view.publicMoves;
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) controls.cancel();
    else if (!live.isReplay) followArrowKey(event, board);
  }

  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('.arena') && !target.closest('button')) controls.cancel();
  }
</script>

<svelte:window {onkeydown} {onclick} />

<div class="duel-screen" bind:this={board}>
  <h1 class="unseen">{m.duel()}</h1>
  <div class="side preview" aria-hidden="true">
    {#if preview?.card}<BigCard card={preview.card} stats={preview.monster?.face} />
    {:else}<p class="muted mid">{m.duel_point_hint()}</p>{/if}
  </div>
  <div class="stage"><Table {controls} {chrome} {events} /></div>
  <div class="side">
    <section class="panel col">
      <h2 class="label">{m.duel_log()}</h2>
      <Log {controls} {events} />
    </section>
    {@render chrome.side()}
  </div>
</div>

<style>
  .duel-screen {
    display: flex;
    justify-content: center;
    background: var(--ink-0);
  }
  .stage {
    flex: 1;
    min-width: 0;
    container-type: size;
  }
  .side {
    --log-height: none;
    display: none;
    flex: 0 1 330px;
    flex-direction: column;
    gap: var(--s3);
    min-width: 0;
    padding: var(--s4);
  }
  .preview {
    align-items: center;
    justify-content: center;
  }
  section {
    flex: 1;
    min-height: 0;
  }
  @media (min-width: 1000px) and (min-height: 481px) {
    .side {
      display: flex;
    }
    .stage {
      flex: 0 0 clamp(500px, 82vh, 52vw);
    }
    .stage :global(.arena) {
      border: 1px solid #ffffff1f;
      border-radius: var(--r-sheet);
    }
  }
</style>
