<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { choicesOf, type Verdict } from '$lib/analysis/review';
  import type { BotWorker } from '$lib/bots/bot-worker';
  import { isSameChoice } from '$lib/bots/choice';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../kit/IconButton.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { Recording } from '../replay/recording';
  import type { GameScreen } from '../table/game-screen';
  import type { Coach } from './coach';
  import Explanation from './Explanation.svelte';
  import { Stage } from './stage';
  import StageFrame from './StageFrame.svelte';

  interface Props {
    coach: Coach;
    screen: GameScreen;
    recording: Recording;
    worker: BotWorker;
    verdict: Verdict;
    left: Snippet;
    right: Snippet;
    heading: Snippet;
    onretry?: () => void;
  }
  /** One decision on the table as it stood. Key it by the verdict. */
  let { coach, screen, recording, worker, verdict, left, right, heading, onretry }: Props = $props();

  const { step, view, mark, played, other, contrast } = untrack(() => verdict);
  const stage = untrack(() => new Stage(recording.snapshotAt(step, view.seat), screen));
  onDestroy(() => stage.live.close());

  const nameOf = (seat: number): string => stage.live.nameOf(seat);
  const choices = untrack(() => choicesOf(verdict));
  const own = $derived(stage.live.isOwn(view.seat ?? 0) ? m.coach_yours() : m.coach_played());
  const marks = $derived(
    (mark === 'fine' ? [played] : choices).map((moves) => moves.flatMap((move) => coach.cardOf?.(move) ?? [])),
  );
</script>

{#snippet retry()}{#if onretry}<IconButton fill icon="undo" label={m.coach_retry()} onclick={onretry} />{/if}{/snippet}

<StageFrame {stage} {screen} {marks} {left} {right}>
  {@render heading()}
  {#if mark === 'fine'}
    <div class="row">
      <p class="grow">
        <b><SuitText text={coach.choiceName(view, played, nameOf)} /></b><br />
        <SuitText
          text={isSameChoice(played, other)
            ? m.coach_agrees()
            : m.coach_within_noise({ choice: coach.choiceName(view, other, nameOf) })}
        />
      </p>
      {@render retry()}
    </div>
  {:else}
    <Explanation
      {coach}
      {stage}
      {worker}
      {contrast}
      {nameOf}
      request={{ game: recording.record.game, view, seed: step, choices }}
      owners={mark === 'praise' ? [own, m.coach_obvious()] : [m.coach_expert(), own]}
    >
      {@render retry()}
    </Explanation>
  {/if}
</StageFrame>
