<script lang="ts">
  import { untrack } from 'svelte';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { isFinished } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '$lib/ui/app/profile.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import Actions from './panels/Actions.svelte';
  import Arena from './Arena.svelte';
  import { Controls, waysToPlay } from './controls.svelte';
  import Hand from './Hand.svelte';
  import Heading from './Heading.svelte';
  import type * as Later from './later';
  import { seatsAtTable } from './places';
  import PlayLayout from './PlayLayout.svelte';
  import Prompt from './Prompt.svelte';
  import { finishedTricks, isCardPlay } from './trick-facts';

  interface Props extends BoardProps<MightyTypes> {
    /** Null until it is needed and has come. */
    later: typeof Later | null;
    /** Whether the screen has room for a side column. */
    roomy: boolean;
  }
  let { live, view, chrome, later, roomy }: Props = $props();

  const FORCED_CARD_DELAY = 450;

  const isPlay = $derived(isCardPlay(view));
  const stage = $derived(
    view.declarer === null ? 'auction' : isPlay ? 'tricks' : view.phase === 'contract' ? 'discard' : view.phase,
  );
  const controls = $derived.by(() => {
    void stage;
    return untrack(() => new Controls(live));
  });
  const isGathering = $derived(!!(live.holding || live.tutor?.isTalking) && isFinished(view, view.tricks.at(-1)));
  const lastTrick = $derived(finishedTricks(view).at(isGathering ? -2 : -1));
  const isOut = $derived(view.seat !== null && view.out.includes(view.seat));
  let isLooking = $state(false);
  const look = (): void => void (isLooking = true);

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

<PlayLayout {chrome} {roomy} {isOut} jokers={view.options.jokers}>
  {#snippet top()}
    {#if isPlay && later}
      <h1 class="unseen">{m.mighty()}</h1>
      <later.Facts {live} {view} holding={isGathering} />
    {:else}
      <Heading {live} {view} />
    {/if}
  {/snippet}
  {#snippet undo()}
    <!-- Six or seven seats need the corner. The menu has it too. -->
    {#if live.isSolo && !live.tutor && (roomy || seatsAtTable(view).length <= 5)}<IconButton
        icon="undo"
        label={m.undo()}
        disabled={!live.snapshot.canUndo}
        onclick={() => live.undo()}
      />{/if}
  {/snippet}
  {#snippet points()}
    {#if isPlay && later}<later.PointsBar {live} {view} />{/if}
  {/snippet}
  {#snippet arena()}<Arena {live} {view} {controls} {later} {peeking} onlook={look} />{/snippet}
  {#snippet peek()}
    {#if lastTrick && later}
      <button class="peek" aria-pressed={peeking} onclick={() => (peekedAt = peeking ? null : moment)}>
        <later.LastTrick {view} trick={lastTrick} />{m.last_trick()}
      </button>
    {/if}
  {/snippet}
  {#snippet prompt()}<Prompt {live} {view} {controls} {later} {peeking} />{/snippet}
  {#snippet hand()}
    {#if chrome.openCards}
      {@render chrome.openCards()}
    {:else if view.seat === null}
      <p class="mid muted">{m.watching()}</p>
    {:else if !isOut}
      <Hand {live} {view} {controls} />
    {:else if later}
      <later.OutOfHand {live} {view} seat={view.seat} />
    {/if}
  {/snippet}
  {#snippet actions()}<Actions {live} {view} {controls} {later} />{/snippet}
  {#snippet extras()}{#if later}<later.SideColumn {live} {view} />{/if}{/snippet}
</PlayLayout>

{#if isLooking && later}<later.HandSheet {live} {view} onclose={() => (isLooking = false)} />{/if}

<style>
  .peek {
    --card: clamp(14px, 4.4vw, 18px);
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
</style>
