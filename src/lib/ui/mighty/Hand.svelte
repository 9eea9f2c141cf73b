<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import type { Card } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { cardPlayed } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import type { LiveTable } from '../table/live-table.svelte';
  import { waysToPlay, type Controls } from './controls.svelte';
  import { layOutHand, sortHand } from './hand-layout';
  import HandCard from './HandCard.svelte';
  import type { Tab } from './PlayingCard.svelte';

  let { live, view, controls }: { live: LiveTable<MightyTypes>; view: View; controls: Controls } = $props();

  let width = $state(0);
  let element: HTMLElement;

  const trump = $derived(controls.trumpIn(view));
  const isPlaying = $derived(view.phase === 'tricks' && live.myTurn);
  const leaving = $derived(view.phase === 'tricks' ? live.snapshot.pending.map(cardPlayed) : []);
  // The order waits for the contract, so that no card moves while the player tries out trumps.
  const cards = $derived(
    sortHand(
      view.hand.filter((card) => !leaving.includes(card)),
      view.contract === null ? null : trump,
    ),
  );
  const mostCardWidth = $derived(
    Math.max(50, Math.min(width * 0.2, (innerHeight.current ?? 0) * (width > 600 ? 0.135 : 0.095), 112)),
  );
  const { spots, cardWidth, height } = $derived(layOutHand(cards, width, mostCardWidth));

  function tabOf(card: Card): Tab | null {
    if (view.phase !== 'discard') return null;
    if (controls.discards.includes(card)) return { text: m.card_out(), tone: 'red' };
    return view.kitty.includes(card) ? { text: m.card_new(), tone: 'blue' } : null;
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const target = event.target as HTMLElement;
    if (step === undefined || live.isReplay || target.closest('dialog, fieldset, input, select, textarea')) return;
    const buttons = [...element.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === target);
    buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
  }

  // A played card takes the focus with it, so the next playable one takes it up.
  $effect(() => {
    if (isPlaying && document.activeElement === document.body) {
      element
        .querySelector<HTMLElement>('[data-playable=true]')
        ?.focus({ preventScroll: true, focusVisible: usesKeyboard });
    }
  });
  let usesKeyboard = false;
</script>

<svelte:window
  onkeydown={moveFocus}
  onkeydowncapture={() => (usesKeyboard = true)}
  onpointerdowncapture={() => (usesKeyboard = false)}
/>

<div
  bind:this={element}
  bind:clientWidth={width}
  class="hand"
  role="group"
  aria-label={m.your_hand()}
  style:--card="{cardWidth}px"
  style:height="{height}px"
>
  {#if width > 0}
    {#each spots as spot, index (spot.card)}
      {const playable = $derived(isPlaying && waysToPlay(view, spot.card).length > 0)}
      <HandCard
        {spot}
        {index}
        {trump}
        lifted={controls.lifted === spot.card || controls.discards.includes(spot.card)}
        dimmed={isPlaying && !playable}
        tab={tabOf(spot.card)}
        ontap={() => controls.tap(view, spot.card)}
        ondrop={playable ? () => controls.play(view, spot.card) : undefined}
      />
    {/each}
  {/if}
</div>

<style>
  .hand {
    position: relative;
    z-index: 5;
    container-type: inline-size;
    transition: height var(--m-sheet) var(--ease);
  }
</style>
