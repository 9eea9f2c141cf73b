<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { bestTrump } from '$lib/bots/mighty/hand-value';
  import type { Card } from '$lib/games/mighty/cards';
  import { cardPlayed, trumpOf } from '$lib/games/mighty/moves';
  import { trickRules } from '$lib/games/mighty/phases/tricks';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '$lib/ui/app/profile.svelte';
  import { waysToPlay } from './controls.svelte';
  import type { Controlled } from './parts';
  import { layOutHand, sortHand } from './hand-layout';
  import HandCard from './HandCard.svelte';
  import type { Tab } from '../cards/PlayingCard.svelte';

  let { live, view, controls }: Controlled = $props();

  const isLow = new MediaQuery('(max-height: 480px) and (min-width: 560px)');
  let handWidth = $state(0);
  let widestCard = $state(0);
  let element: HTMLElement;

  const trump = $derived(controls.trumpIn(view));
  const rules = $derived(trickRules(view.options, trump));
  const discards = $derived(controls.discardsIn(view));
  const isPlaying = $derived(view.phase === 'tricks' && live.myTurn);
  const leaving = $derived(view.phase === 'tricks' ? live.snapshot.pending.map(cardPlayed) : []);
  // Not the trump that is picked, so that no card moves while the player tries out trumps.
  const sortedBy = $derived.by(() => {
    if (view.phase === 'draft') return null;
    return view.declarer !== null && view.bid
      ? trumpOf(view.contract ?? view.bid.move)
      : bestTrump(view.hand, view.options);
  });
  const cards = $derived(
    sortHand(
      view.hand.filter((card) => !leaving.includes(card)),
      sortedBy,
      profile.settings,
    ),
  );
  const { spots, cardWidth, height } = $derived(layOutHand(cards, handWidth, widestCard, isLow.current));

  function tabOf(card: Card): Tab | null {
    if (discards.includes(card)) return { text: m.card_out(), tone: 'red' };
    const fresh = view.phase === 'draft' ? view.received.slice(-1) : view.phase === 'discard' ? view.kitty : [];
    if (fresh.includes(card)) return { text: m.card_new(), tone: 'blue' };
    // A bot's exchange is quick, so the pool's cards stay marked through the first trick.
    const isPooled = view.kills.length > 0 && view.tricks.length <= 1 && view.received.includes(card);
    return isPooled ? { text: m.card_pooled(), tone: 'blue' } : null;
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const target = event.target as HTMLElement;
    if (step === undefined || live.isReplay || target.closest('dialog, fieldset, input, select, textarea')) return;
    const buttons = [...element.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === target);
    buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
  }
</script>

<svelte:window onkeydown={moveFocus} />

<div
  bind:this={element}
  class="hand"
  role="group"
  aria-label={view.seat === null || live.isOwn(view.seat) || live.isShared
    ? m.your_hand()
    : m.hand_of_name({ name: live.nameOf(view.seat) })}
  tabindex="-1"
  data-rest
  style:--card="{cardWidth}px"
  style:height="{height}px"
>
  <div class="gauge" bind:clientWidth={handWidth} bind:clientHeight={widestCard}></div>
  {#if handWidth > 0}
    {#each spots as spot, index (spot.card)}
      {const playable = $derived(isPlaying && waysToPlay(view, spot.card).length > 0)}
      <HandCard
        {spot}
        index={view.phase === 'draft' ? 0 : index}
        {rules}
        lifted={controls.lifted === spot.card || discards.includes(spot.card)}
        barred={isPlaying && !playable}
        asks={playable || (view.phase === 'discard' && live.myTurn)}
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
  }
  .gauge {
    position: absolute;
    width: 100%;
    height: clamp(50px, min(20cqw, 9.5vh), 112px);
    visibility: hidden;
  }
  @container (min-width: 600px) {
    .gauge {
      height: clamp(50px, 13.5vh, 112px);
    }
  }
</style>
