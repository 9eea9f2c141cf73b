<script lang="ts">
  import { applyMove } from '$lib/games/mighty/engine';
  import { isFinished, viewOf, type Trick } from '$lib/games/mighty/view';
  import { anyStateFor } from '../../any-state';
  import type { Shown } from '../parts';
  import { placeOf } from '../places';
  import { finishedTricks } from '../trick-facts';
  import Claim from './Claim.svelte';
  import TrickCards from './TrickCards.svelte';

  let { live, view, peeking }: Shown & { peeking: boolean } = $props();

  /** As they will be once the host has taken the viewer's card. */
  const tricks: Trick[] = $derived.by(() => {
    const [card] = live.snapshot.pending;
    if (!view.legal.includes(card)) return view.tricks;
    const state = anyStateFor(view);
    applyMove(state, card);
    return viewOf(state, view.seat).tricks;
  });
  const index = $derived(peeking ? finishedTricks(view).length - 1 : tricks.length - 1);
  const trick = $derived(tricks[index]);
  const isPending = $derived(tricks !== view.tricks);
  const staysPut = $derived(live.isReplay || live.tutor?.isTalking);
  const motion = $derived(peeking ? 'peek' : isFinished(view, trick) && !isPending && !staysPut ? 'gather' : 'play');
</script>

{#if view.toMove !== null && !peeking && !isPending}
  <div class={['slot', { mine: view.toMove === view.seat }]} {...placeOf(view, view.toMove)}></div>
{/if}
{#if trick && (motion !== 'gather' || live.holding)}
  {#key index}<TrickCards {live} {view} {trick} {index} {motion} />{/key}
{/if}
{#if live.myTurn && !live.tutor && !peeking && !(motion === 'gather' && live.holding)}<Claim {live} {view} />{/if}

<style>
  .slot {
    position: absolute;
    top: var(--middle);
    left: 50%;
    width: var(--card);
    height: calc(var(--card) * 1.42);
    translate: calc(var(--card-x) - 50%) calc(var(--card-y) - 50%);
    rotate: var(--tilt);
    border: 1.5px dashed #ffffff4d;
    border-radius: var(--r-card);
    background: #0002;
  }
  .mine {
    border-color: var(--gold);
  }
</style>
