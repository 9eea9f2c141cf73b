<script lang="ts">
  import { SEATS } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { View } from '$lib/games/mighty/view';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import Calls from './Calls.svelte';
  import CardBacks from '../cards/CardBacks.svelte';
  import type { Controls } from './controls.svelte';
  import Face from '../cards/Face.svelte';
  import DeclarerCentre from './DeclarerCentre.svelte';
  import { ALL_SEATS, placeOf } from './places';
  import SeatBadge from './SeatBadge.svelte';
  import { finishedTricks, tricksWith, trumpInForce } from './trick-facts';
  import TrickCards from './TrickCards.svelte';

  let {
    live,
    view,
    controls,
    peeking,
  }: { live: LiveTable<MightyTypes>; view: View; controls: Controls; peeking: boolean } = $props();

  const isPlay = $derived(view.phase === 'tricks' || view.phase === 'over');
  const tricks = $derived(tricksWith(view, live.snapshot.pending));
  const index = $derived(peeking ? finishedTricks(view).length - 1 : tricks.length - 1);
  const trick = $derived(tricks[index]);
  const isFinished = $derived(trick?.plays.length === SEATS);
  const isPending = $derived(tricks !== view.tricks);
  const staysPut = $derived(live.isReplay || live.tutor?.isTalking);
  const motion = $derived(peeking ? 'peek' : isFinished && !isPending && !staysPut ? 'gather' : 'play');
</script>

<div class={['arena', { bidding: !isPlay }]}>
  <div class="room">
    <div class="felt"></div>
    {#each ALL_SEATS as seat (seat)}
      <div class={['chair', { own: seat === view.seat }]} data-place={placeOf(view, seat)}>
        <SeatBadge {live} {view} {seat} />
      </div>
    {/each}
    {#if view.declarer === null}
      <Calls {view} />
    {:else if !isPlay}
      <div class="centre col mid">
        {#if view.seat === view.declarer}
          <DeclarerCentre {view} {controls} />
        {:else}
          {#if view.bid}<span class="bid"><Face bid={view.contract ?? view.bid.move} /></span>{/if}
          <CardBacks count={view.discardCount} />
        {/if}
      </div>
    {:else}
      {#if view.toMove !== null && !peeking && !isPending}
        <div class={['slot', { mine: view.toMove === view.seat }]} data-place={placeOf(view, view.toMove)}></div>
      {/if}
      {#if trick && (motion !== 'gather' || live.holding)}
        {#key index}<TrickCards
            {view}
            {trick}
            {index}
            {motion}
            trump={trumpInForce(view)}
            nameOf={(seat) => live.nameOf(seat)}
          />{/key}
      {/if}
    {/if}
  </div>
</div>

<style>
  .arena {
    height: 100%;
    container-type: size;
    animation: fade-in var(--m-sheet);
  }
  /* Every place is measured from the middle of the trick, in the size of the arena and of a card. */
  .room {
    --avatar: clamp(34px, min(13cqw, 14cqh), 72px);
    --card: clamp(36px, min(16.4cqw, 17.5cqh), 96px);
    --middle: 52cqh;
    --reach: min(50cqw - 38px, max(88cqh, 170px));
    position: relative;
    height: 100%;
  }
  .room :global([data-place='0']) {
    --seat-x: 0px;
    --seat-y: calc(48cqh - var(--avatar) * 0.5 - 12px);
    --card-x: 0px;
    --card-y: calc(var(--card) * 0.98);
    --tilt: 0deg;
    --call-x: 0px;
    --call-y: calc(var(--card) * 1.15);
    --from-y: 62cqh;
    --from-scale: 1.1;
  }
  .room :global(:is([data-place='1'], [data-place='4'])) {
    --seat-x: calc(var(--side) * var(--reach));
    --seat-y: 0px;
    --card-x: calc(var(--side) * var(--card) * 1.14);
    --card-y: calc(var(--card) * 0.46);
    --tilt: calc(var(--side) * 4deg);
    --call-x: calc(var(--side) * min(var(--reach) - 60px, var(--reach) * 0.66));
    --call-y: calc(var(--card) * 0.4);
    --from-y: initial;
    --from-scale: initial;
  }
  .room :global(:is([data-place='2'], [data-place='3'])) {
    --seat-x: calc(var(--side) * var(--reach) * 0.64);
    --seat-y: calc(var(--avatar) * 0.5 + 14px - var(--middle));
    --card-x: calc(var(--side) * var(--card) * 0.6);
    --card-y: calc(var(--card) * -1.14);
    --tilt: calc(var(--side) * 3deg);
    --call-x: calc(var(--side) * var(--reach) * 0.42);
    --call-y: max(var(--card) * -1.15, var(--seat-y) + var(--avatar) * 0.5 + 25px);
    --from-y: initial;
    --from-scale: initial;
  }
  .room :global(:is([data-place='1'], [data-place='2'])) {
    --side: -1;
  }
  .room :global(:is([data-place='3'], [data-place='4'])) {
    --side: 1;
  }
  .felt {
    position: absolute;
    inset: calc(var(--avatar) * 0.5 + 4px) calc(50cqw - var(--reach) - 18px) calc(var(--avatar) * 0.5 + 8px);
    border-radius: min(38cqw, 46cqh);
    /* A layer of its own, so that a moving card does not repaint its shadows. */
    will-change: transform;
  }
  .chair,
  .slot {
    position: absolute;
    top: var(--middle);
    left: 50%;
  }
  .chair {
    z-index: 2;
    translate: calc(var(--seat-x) - 50%) calc(var(--seat-y) - 50%);
  }
  /* The viewer's role stands beside the name, clear of the hand. */
  .chair[data-place='0'] :global(.tags) {
    top: auto;
    bottom: 0;
    left: calc(100% + 4px);
  }
  .slot {
    width: var(--card);
    height: calc(var(--card) * 1.42);
    translate: calc(var(--card-x) - 50%) calc(var(--card-y) - 50%);
    rotate: var(--tilt);
    border: 1.5px dashed #ffffff4d;
    border-radius: var(--r-card);
    background: #0002;
  }
  .centre {
    position: absolute;
    z-index: 3;
    top: calc(var(--middle) + 2cqh);
    left: 50%;
    align-items: center;
    width: max-content;
    max-width: 54cqw;
    translate: -50% -50%;
  }
  .bid {
    font-size: clamp(20px, var(--card) * 0.42, 34px);
    animation: pop-in var(--m-play) var(--ease);
  }
  .mine {
    border-color: var(--gold);
  }
  .bidding .own {
    display: none;
  }
  .bidding .felt {
    bottom: 10px;
  }
  @container (max-width: 400px) {
    .chair:is([data-place='1'], [data-place='4']) :global(.tags svg) {
      display: none;
    }
  }
  /* With little height, the viewer's seat shrinks to its name, role and points. */
  @container (max-height: 330px) {
    .felt {
      bottom: 12px;
    }
    .room .own[data-place='0'] {
      --seat-y: calc(48cqh - 9px);
    }
    .own :global(.picture) {
      display: none;
    }
    .own :global(.name) {
      margin: 0;
    }
    .own :global(.won) {
      top: 0;
      right: calc(100% + 4px);
      left: auto;
    }
  }
</style>
