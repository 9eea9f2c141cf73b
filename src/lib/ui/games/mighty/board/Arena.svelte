<script lang="ts">
  import Calls from './Calls.svelte';
  import type * as Later from './later';
  import type { Controlled } from './parts';
  import { placeOf, seatsAtTable } from './places';
  import SeatBadge from './SeatBadge.svelte';
  import { isCardPlay } from './trick-facts';

  interface Props extends Controlled {
    later: typeof Later | null;
    peeking: boolean;
    /** A tap on a seat's pile. */
    onlook: () => void;
  }
  let { live, view, controls, later, peeking, onlook }: Props = $props();

  const isPlay = $derived(isCardPlay(view));
  const seats = $derived(seatsAtTable(view));
</script>

<div class={['arena', { bidding: !isPlay && seats[0] === view.seat }]}>
  <div class="room" data-seats={seats.length}>
    <div class="felt"></div>
    {#each seats as seat (seat)}
      <div class={['chair', { own: seat === view.seat }]} {...placeOf(view, seat)}>
        <SeatBadge {live} {view} {seat} {later} {onlook} />
      </div>
    {/each}
    {#if view.declarer === null && view.phase !== 'draft'}<Calls {view} />{/if}
    {#if later}<later.Felt {live} {view} {controls} {peeking} /><later.Moments {live} {view} />{/if}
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
    --head: calc(var(--avatar) * 0.72 + 10px - var(--middle));
    position: relative;
    height: 100%;
  }
  .room:is([data-seats='6'], [data-seats='7']) {
    --avatar: clamp(30px, min(11.5cqw, 13cqh), 66px);
  }
  /* places.ts gives the numbers. */
  .room :global([data-place]) {
    --seat-x: calc(var(--side) * var(--across) * var(--reach));
    --seat-y: calc(var(--height) * var(--head));
    --card-x: calc(var(--side) * var(--cx) * var(--card));
    --card-y: calc(var(--cy) * var(--card));
    --tilt: calc(var(--side) * 3.5deg);
    --call-x: calc(var(--side) * min(var(--across) * var(--reach) - 60px, var(--kx) * var(--reach)));
    --call-y: calc(var(--ky) * var(--card));
    --from-y: initial;
    --from-scale: initial;
  }
  .room :global([data-place='head']) {
    --call-x: calc(var(--side) * var(--kx) * var(--reach));
    --call-y: max(var(--ky) * var(--card), var(--head) + var(--avatar) * 0.5 + 25px);
  }
  .room :global([data-place='foot']) {
    --seat-y: calc(48cqh - var(--avatar) * 0.5 - 12px);
    --from-y: 62cqh;
    --from-scale: 1.1;
  }
  .felt {
    position: absolute;
    inset: calc(var(--avatar) * 0.72) calc(50cqw - var(--reach) - 18px) calc(var(--avatar) * 0.5 + 8px);
    border-radius: min(38cqw, 46cqh);
    /* A layer of its own, so that a moving card does not repaint its shadows. */
    will-change: transform;
  }
  .chair {
    position: absolute;
    z-index: 2;
    top: var(--middle);
    left: 50%;
    translate: calc(var(--seat-x) - 50%) calc(var(--seat-y) - 50%);
  }
  /* In line with the trick there is no room below a seat, so its role and its pile stand on either side. */
  .chair[data-place='foot'],
  :is([data-seats='2'], [data-seats='4'], [data-seats='6']) > .chair[data-place='head'] {
    :global(.below) {
      display: contents;
    }
    :global(.tags) {
      position: absolute;
      bottom: 0;
      left: calc(100% + 4px);
    }
    :global(.pile) {
      position: absolute;
      right: calc(100% + 6px);
      bottom: 0;
      align-items: end;
    }
  }
  /* Between a seat and the one below it, or above a head seat's call, there is no room for a tag. */
  :is([data-seats='6'], [data-seats='7']) > .chair[data-place='side'] :global(.below),
  [data-seats='7'] > .chair[data-place='head'] :global(.below) {
    top: -16px;
    z-index: 1;
  }
  .bidding .own {
    display: none;
  }
  .bidding .felt {
    bottom: 10px;
  }
  @container (max-width: 400px) {
    .chair[data-place='side'] :global(.tags svg) {
      display: none;
    }
    /* Clear of the trick and the calls. */
    :is([data-seats='3'], [data-seats='5']) > .chair[data-place='head'] :global(.below > *) {
      translate: calc(var(--side) * 18px) 0;
    }
  }
  /* On a wide table a pile lies on the felt, between its seat and the trick. */
  @container (min-width: 640px) and (min-height: 330px) {
    .chair[data-place='side'] :global(.pile) {
      position: absolute;
      top: calc(var(--avatar) * -0.75);
      left: calc(50% - var(--side) * var(--avatar) * 1.65);
      translate: -50% 0;
    }
  }
  /* With little height, the seat at the foot shrinks to its name, role and points. */
  @container (max-height: 330px) {
    .felt {
      bottom: 12px;
    }
    .room .chair[data-place='foot'] {
      --seat-y: calc(48cqh - 9px);
      :global(.picture) {
        display: none;
      }
      :global(.name) {
        margin: 0;
      }
    }
  }
  /* With less still, a pile is only its count, on the seat's shoulder. */
  @container (max-height: 250px) {
    .arena .room > .chair[data-place]:not([data-place='foot']) {
      :global(.below) {
        display: contents;
      }
      :global(.pile) {
        position: absolute;
        inset: -4px auto auto calc(50% - var(--side) * var(--avatar) * 0.5);
        align-items: start;
        translate: -50% 0;
      }
    }
    :is([data-seats='3'], [data-seats='5']) > .chair[data-place='head'] :global(.tags),
    .room:not([data-seats='6'], [data-seats='7']) > .chair[data-place='side'] :global(.tags) {
      position: absolute;
      top: calc(100% + 2px);
    }
    :is([data-seats='6'], [data-seats='7']) > .chair:not([data-place='foot']) :global(.tags) {
      position: absolute;
      inset: -14px auto auto;
    }
  }
</style>
