<script lang="ts">
  import { untrack } from 'svelte';
  import { SEATS } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { numberOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '$lib/ui/app/profile.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import MatchSheet from '$lib/ui/table/MatchSheet.svelte';
  import Actions from './panels/Actions.svelte';
  import Arena from './Arena.svelte';
  import { Controls, waysToPlay } from './controls.svelte';
  import Facts from './Facts.svelte';
  import Hand from './Hand.svelte';
  import Heading from './Heading.svelte';
  import LastTrick from './LastTrick.svelte';
  import PlayLayout from './PlayLayout.svelte';
  import PointsBar from './PointsBar.svelte';
  import Prompt from './Prompt.svelte';
  import { finishedTricks } from './trick-facts';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const FORCED_CARD_DELAY = 450;

  const stage = $derived(
    view.declarer === null
      ? 'auction'
      : view.contract === null
        ? 'exchange'
        : view.friendCall === null
          ? 'friend'
          : 'tricks',
  );
  const controls = $derived.by(() => {
    void stage;
    return untrack(() => new Controls(live));
  });
  const nameOf = (seat: number): string => live.nameOf(seat);
  const isGathering = $derived(!!(live.holding || live.tutor?.isTalking) && view.tricks.at(-1)?.plays.length === SEATS);
  const facts = $derived(
    view.contract === null || view.friendCall === null
      ? null
      : { view, contract: view.contract, friendCall: view.friendCall, holding: isGathering },
  );
  const lastTrick = $derived(finishedTricks(view).at(isGathering ? -2 : -1));

  // A look at the last trick ends when the player plays, or another trick is finished.
  let peekedAt: string | null = $state(null);
  const moment = $derived(`${finishedTricks(view).length} ${view.hand.length} ${live.snapshot.pending.length}`);
  const peeking = $derived(peekedAt === moment && !isGathering);

  function cancel(event: MouseEvent | KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event instanceof KeyboardEvent && event.key !== 'Escape') return;
    if (!target.closest('.peek')) peekedAt = null;
    if (event instanceof KeyboardEvent || !target.closest('[data-card], .ways')) controls.cancel();
  }

  // A card lifted ahead of the turn stays up only if it may be played, and a reason lasts for its own turn.
  $effect(() => {
    const lifted = untrack(() => controls.lifted);
    controls.refusal = null;
    if (!live.myTurn) controls.ways = [];
    if (lifted !== null && (!view.hand.includes(lifted) || (live.myTurn && waysToPlay(view, lifted).length === 0)))
      controls.cancel();
  });

  $effect(() => {
    if (
      !profile.settings.playForcedCards ||
      !live.myTurn ||
      live.holding ||
      view.phase !== 'tricks' ||
      view.legal.length !== 1
    )
      return undefined;
    const timer = setTimeout(() => controls.playWay(view.legal[0]), FORCED_CARD_DELAY);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclickcapture={cancel} onkeydown={cancel} />

<PlayLayout {chrome}>
  {#snippet top()}
    {#if facts}
      <h1 class="unseen">{m.mighty()}</h1>
      <Facts {...facts} {nameOf} />
    {:else}
      <Heading {live} {view} />
    {/if}
  {/snippet}
  {#snippet undo()}
    {#if live.isSolo && !live.tutor}<IconButton
        icon="undo"
        label={m.undo()}
        disabled={!live.snapshot.canUndo}
        onclick={() => live.undo()}
      />{/if}
  {/snippet}
  {#snippet points()}
    {#if facts}<PointsBar {view} target={numberOf(facts.contract)} />{/if}
  {/snippet}
  {#snippet arena()}<Arena {live} {view} {controls} {peeking} />{/snippet}
  {#snippet peek()}
    {#if lastTrick}
      <button class="peek" aria-pressed={peeking} onclick={() => (peekedAt = peeking ? null : moment)}>
        <LastTrick {view} trick={lastTrick} />{m.last_trick()}
      </button>
    {/if}
  {/snippet}
  {#snippet prompt()}<Prompt {live} {view} {controls} {peeking} />{/snippet}
  {#snippet hand()}
    {#if chrome.openCards}{@render chrome.openCards()}{:else if view.seat === null}<p class="mid muted">
        {m.watching()}
      </p>{:else}<Hand {live} {view} {controls} />{/if}
  {/snippet}
  {#snippet actions()}<Actions {live} {view} {controls} />{/snippet}
  {#snippet extras()}
    {#if lastTrick}
      <section class="panel col last">
        <h2 class="label">{m.last_trick()}</h2>
        <LastTrick {view} trick={lastTrick} {nameOf} />
      </section>
    {/if}
    {#if live.snapshot.sheet.length > 0}<section class="panel">
        <h2 class="label">{m.score_sheet()}</h2>
        <MatchSheet snapshot={live.snapshot} latest={4} />
      </section>{/if}
  {/snippet}
</PlayLayout>

<style>
  .peek {
    --card: 16px;
    display: flex;
    flex-direction: column;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    color: var(--muted);
    font-size: min(var(--t-tag), 14px);
  }
  .peek[aria-pressed='true'] {
    color: var(--gold);
  }
  .last {
    --card: 40px;
  }
</style>
