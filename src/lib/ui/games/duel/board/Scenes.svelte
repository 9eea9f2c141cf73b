<script lang="ts">
  import type { DuelEvent } from '$lib/games/duel/events';
  import { cue } from '$lib/ui/app/feedback';
  import { linksAt, openLinks } from './chain-links';
  import ChainStack from './ChainStack.svelte';
  import type { Controls } from './controls.svelte';
  import { endingCues, endOf } from './scenes';
  import Spotlight from './Spotlight.svelte';

  interface Props {
    controls: Controls;
    log: DuelEvent[];
    /** Whether a panel below is showing the open chain. */
    docked: boolean;
  }
  /** Plays the last move's scenes over the middle of the field, and then shows the open chain. No tap lands on it. */
  let { controls, log, docked }: Props = $props();
  const { view, live, played, scenes } = $derived(controls);
  const nameOf = (seat: number): string => live.nameOf(seat);
  const opensAt = $derived(endOf(scenes.filter(({ feature }) => feature !== null)));

  // The table itself sounds what happens at once.
  $effect(() => {
    const later = scenes.filter(({ start }) => start > 0);
    const timers = later.map(({ feature, start, cues }) =>
      setTimeout(() => [...cues, ...(feature === 'blow' ? endingCues(view, live.isShared) : [])].forEach(cue), start),
    );
    return () => timers.forEach(clearTimeout);
  });
</script>

<div class={['scenes', { aside: controls.draft.attacker !== undefined }]}>
  {#each scenes as scene (scene)}
    {const { feature, events, start, length } = $derived(scene)}
    {#if feature}
      <div class="scene own-motion" style:--start="{start}ms" style:--length="{length}ms" aria-hidden="true">
        {#if feature === 'link'}<ChainStack links={linksAt(view, played, events[0])} {nameOf} resolving />
        {:else}<Spotlight {controls} {feature} event={events[0]} {log} />{/if}
      </div>
    {/if}
  {/each}
  {#if view.chain.length > 0 && !docked && !view.result}
    {#key opensAt > 0 && scenes}
      <div class="open" style:animation-delay="{opensAt}ms"><ChainStack links={openLinks(view)} {nameOf} /></div>
    {/key}
  {/if}
</div>

<style>
  .scenes,
  .scene,
  .open {
    position: absolute;
    inset: 50% 0 auto;
  }
  .scenes {
    z-index: 8;
    inset: calc(50% + 8px) 6px auto;
    pointer-events: none;
  }
  /* A player who has taken up an attacker has moved on. */
  .aside {
    opacity: 0;
  }
  .scene,
  .open {
    transform: translateY(-50%);
  }
  .scene {
    visibility: hidden;
    animation: show var(--length) linear var(--start);
  }
  .open {
    animation: fade-in var(--m-lift) backwards;
  }
  @keyframes show {
    from,
    to {
      visibility: visible;
    }
  }
  /* Autoplay's switch stays in sight. */
  @media (min-width: 360px) {
    .scenes {
      right: 62px;
    }
  }
</style>
