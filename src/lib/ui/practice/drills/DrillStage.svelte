<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { BotWorker } from '$lib/bots/bot-worker';
  import { isSameChoice } from '$lib/bots/choice';
  import type { CompareRequest, Comparison } from '$lib/bots/coaching';
  import type { Move } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Explanation from '../../coach/Explanation.svelte';
  import { Stage } from '../../coach/stage';
  import StageFrame from '../../coach/StageFrame.svelte';
  import type { Puzzle } from './puzzle';

  interface Props {
    puzzle: Puzzle;
    worker: BotWorker;
    place: string;
    left: Snippet;
    right: Snippet;
    /** Gives a word on when the position comes back. */
    onanswer: (isRight: boolean) => Promise<string>;
    onnext: () => void;
  }
  /** One position to solve on the table. Key it by the puzzle. */
  let { puzzle, worker, place, left, right, onanswer, onnext }: Props = $props();

  const { coach, screen, recording, seat, best, worse } = untrack(() => puzzle);
  const { game, state: asked } = recording.source.replay;
  const view = game.view(asked, seat);
  const position = game.copy(asked);
  const made: Move[] = [];

  interface Answer {
    isRight: boolean;
    request: CompareRequest;
    contrast: Comparison;
    next: string;
  }
  let answer = $state.raw<Answer | 'judging' | 'failed' | null>(null);

  const stage = new Stage({ ...recording.snapshotAt(recording.moves, seat), view }, screen, play);
  onDestroy(() => stage.live.close());

  function play(moves: Move[]): void {
    if (answer !== null) return;
    for (const move of moves) {
      if (made.length === best.length || game.whyIllegal(position, seat, move)) break;
      game.apply(position, seat, move);
      made.push(move);
    }
    if (made.length < best.length && game.toMove(position) === seat) return stage.show(game.view(position, seat));
    stage.rewind();
    answer = 'judging';
    judge().then(
      (judged) => (answer = judged),
      () => (answer = 'failed'),
    );
  }

  /** Any choice is right that is not clearly worse than the expert's. */
  async function judge(): Promise<Answer> {
    const compare = async (choices: [Move[], Move[]]): Promise<Pick<Answer, 'request' | 'contrast'>> => {
      const request = { game: game.id, view, seed: recording.moves, choices };
      return { request, contrast: await worker.consult((expert) => expert.compare(request)) };
    };
    const against = isSameChoice(made, best) ? null : await compare([best, made]);
    const isRight = !isSameChoice(made, worse) && !against?.contrast.isClear;
    const shown = against && !isRight ? against : await compare([made, worse]);
    return { ...shown, isRight, next: await onanswer(isRight) };
  }

  const judged = $derived(typeof answer === 'object' ? answer : null);
  const marks = $derived(judged?.request.choices.map((moves) => moves.flatMap((move) => coach.cardOf?.(move) ?? [])));
</script>

<StageFrame {stage} {screen} {marks} {left} {right}>
  <div class="row heading" role="status">
    {#if judged}
      <h2 class={judged.isRight ? 'good' : 'bad'}>{judged.isRight ? m.drill_right() : m.drill_wrong()}</h2>
      <small class="grow">{judged.next}</small>
    {:else}
      <h2 class="grow">
        {answer === 'judging' ? m.coach_thinking() : answer === 'failed' ? m.page_failed() : m.drill_find()}
      </h2>
    {/if}
    <small class="num">{place}</small>
  </div>
  {#if judged}
    <Explanation
      {coach}
      {stage}
      {worker}
      request={judged.request}
      contrast={judged.contrast}
      nameOf={(other) => stage.live.nameOf(other)}
      owners={judged.isRight ? [m.coach_yours(), m.coach_obvious()] : [m.coach_expert(), m.coach_yours()]}
    >
      <button class="btn sm go" onclick={onnext}>{m.drill_next()}</button>
    </Explanation>
  {/if}
</StageFrame>

<style>
  .heading {
    min-height: 1.75rem;
  }
  h2 {
    font: 700 var(--t-action) / 1.2 var(--font);
  }
</style>
