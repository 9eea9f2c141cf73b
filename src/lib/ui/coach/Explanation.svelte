<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BotWorker } from '$lib/bots/bot-worker';
  import type { CompareRequest, Line } from '$lib/bots/coaching';
  import type { Contrast } from '$lib/bots/search/stories';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { Coach, NameOf } from './coach';
  import LinePlayer from './LinePlayer.svelte';
  import type { Stage } from './stage';

  interface Props {
    coach: Coach;
    stage: Stage;
    worker: BotWorker;
    /** The better choice first. */
    request: CompareRequest;
    contrast: Contrast;
    /** Whose each choice is. */
    owners: [string, string];
    nameOf: NameOf;
    /** Beside the buttons for the lines. */
    children?: Snippet;
  }
  /** What one choice gains over another, with a likely line for each. */
  let { coach, stage, worker, request, contrast, owners, nameOf, children }: Props = $props();

  const names = $derived(request.choices.map((moves) => coach.choiceName(request.view, moves, nameOf)));
  const reasons = $derived(
    contrast.differences.flatMap(({ fact, shares }) => {
      const [often, instead] = shares.map((share) => Math.round(share * 10));
      const what = coach.fact(request.view, fact);
      return what === null ? [] : m.coach_difference({ what, often, instead });
    }),
  );

  let side: number | null = $state(null);
  let lines: Promise<Line[]> | null = $state.raw(null);

  function toggle(wanted: number): void {
    lines ??= worker.consult((expert) => expert.likelyLines(request));
    side = side === wanted ? null : wanted;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It may scroll.) -->
<div class="words" tabindex="0" data-testid="explanation">
  {#if side === null || lines === null}
    {#each names as name, index (index)}
      <p class="row choice">
        <small class={index === 0 ? 'good' : 'bad'}>{owners[index]}</small>
        <b class="grow"><SuitText text={name} /></b>
        <span class="num">{coach.score(contrast.scores[index])}</span>
      </p>
    {/each}
    {#if reasons.length > 0}<p><SuitText text={reasons.join(' ')} /></p>{/if}
  {:else}
    {#await lines}
      <p class="muted" role="status">{m.coach_thinking()}</p>
    {:then found}
      <p><b><SuitText text={names[side]} /></b></p>
      <small>{m.coach_line_note({ score: coach.score(found[side].score) })}</small>
      {#key side}<LinePlayer {stage} line={found[side]} />{/key}
    {:catch}
      <p role="alert">{m.page_failed()}</p>
    {/await}
  {/if}
</div>
<div class="row">
  {#each owners as owner, index (index)}
    <button
      class={['btn sm line', { go: side === index }]}
      aria-label={m.coach_line_of({ owner })}
      aria-pressed={side === index}
      onclick={() => toggle(index)}
    >
      <Icon name={side === index ? 'close' : 'play'} size={14} />{owner}
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  .words {
    flex: none;
    min-height: min(4.9rem, 20dvh);
    max-height: max(30dvh, 170px);
    overflow-y: auto;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  .choice {
    align-items: baseline;
    margin-bottom: 2px;
  }
  .choice small {
    flex: none;
    min-width: 4em;
    font-weight: 700;
  }
  .row:has(> .line) {
    flex-wrap: wrap;
    gap: 6px;
  }
  .line {
    flex: 1;
    gap: var(--s1);
    padding-inline: var(--s2);
  }
</style>
