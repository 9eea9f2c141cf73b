<script lang="ts">
  import { untrack } from 'svelte';
  import type { Verdict } from '$lib/analysis/review';
  import type { BotWorker } from '$lib/bots/bot-worker';
  import { m } from '$lib/paraglide/messages';
  import { nameOf } from '../app/players';
  import IconButton from '../kit/IconButton.svelte';
  import { holdModal } from '../kit/modal.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import type { Recording } from '../replay/recording';
  import type { GameScreen } from '../table/game-screen';
  import type { Coach } from './coach';
  import ReviewSummary from './ReviewSummary.svelte';
  import VerdictStage from './VerdictStage.svelte';
  import VerdictTag from './VerdictTag.svelte';

  interface Props {
    coach: Coach;
    screen: GameScreen;
    recording: Recording;
    worker: BotWorker;
    /** At least one. */
    verdicts: Verdict[];
    onretry?: (step: number) => void;
    onclose: () => void;
  }
  /** Steps through a game on its own table, from one mistake or find to the next. */
  let { coach, screen, recording, worker, verdicts, onretry, onclose }: Props = $props();

  let dialog: HTMLDialogElement;
  holdModal(() => dialog);

  const marked = untrack(() => verdicts.filter(({ mark }) => mark !== 'fine'));
  const stops = marked.length > 0 ? marked : untrack(() => verdicts);
  let shown = $state.raw(stops[0]);
  let isSummaryOpen = $state(false);
  const previous = $derived(stops.findLast(({ step }) => step < shown.step));
  const next = $derived(stops.find(({ step }) => step > shown.step));
  const { replay, seat, ownSeat, players } = $derived(recording.source);

  // After the dialog has opened, so that the summary lies over it.
  $effect(() => void (isSummaryOpen = marked.length === 0));

  function goTo(verdict: Verdict | undefined): void {
    shown = verdict ?? shown;
    isSummaryOpen = verdict === undefined;
  }
</script>

{#snippet left()}<IconButton icon="sheet" label={m.coach_every_decision()} onclick={() => goTo(undefined)} />{/snippet}
{#snippet right()}<IconButton icon="close" label={m.coach_close_review()} onclick={onclose} />{/snippet}
{#snippet heading()}
  <div class="row">
    <IconButton icon="back" label={m.coach_previous()} disabled={!previous} onclick={() => goTo(previous)} />
    <h2 class="grow row" aria-live="polite">
      {coach.moment(shown.view)}<VerdictTag {coach} verdict={shown} />
      {#if stops.includes(shown)}<small class="num">{stops.indexOf(shown) + 1}/{stops.length}</small>{/if}
    </h2>
    <IconButton
      icon={next ? 'next' : 'sheet'}
      label={next ? m.coach_next() : m.coach_summary()}
      onclick={() => goTo(next)}
    />
  </div>
{/snippet}

<dialog bind:this={dialog} aria-label={m.review()} {onclose}>
  {#key shown}
    <VerdictStage
      {coach}
      {screen}
      {recording}
      {worker}
      {left}
      {right}
      {heading}
      verdict={shown}
      onretry={onretry && (() => onretry(shown.step))}
    />
  {/key}
</dialog>

{#if isSummaryOpen}
  <Sheet title={m.coach_summary()} onclose={() => (isSummaryOpen = false)}>
    <ReviewSummary
      {coach}
      {verdicts}
      final={replay.game.outcome(replay.state)?.scores[seat] ?? 0}
      nameOf={(other) => (other === ownSeat ? m.you() : nameOf(players[other]))}
      onpick={goTo}
    />
    {#snippet footer()}<button class="btn go grow" onclick={onclose}>{m.coach_close_review()}</button>{/snippet}
  </Sheet>
{/if}

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: hidden;
    border: 0;
    background: var(--ink-0);
    color: inherit;
  }
  h2 {
    flex-wrap: wrap;
    gap: 0 var(--s2);
    justify-content: center;
    font: 700 var(--t-action) / 1.2 var(--font);
  }
</style>
