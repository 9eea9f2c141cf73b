<script lang="ts">
  import { totalCost, type Verdict } from '$lib/analysis/review';
  import { m } from '$lib/paraglide/messages';
  import SuitText from '../kit/SuitText.svelte';
  import type { Coach, NameOf } from './coach';
  import ScoreGraph from './ScoreGraph.svelte';
  import VerdictTag from './VerdictTag.svelte';

  interface Props {
    coach: Coach;
    verdicts: Verdict[];
    final: number;
    nameOf: NameOf;
    onpick: (verdict: Verdict) => void;
  }
  let { coach, verdicts, final, nameOf, onpick }: Props = $props();
</script>

<p role="status">
  <b>{m.coach_given_up({ cost: coach.cost(totalCost(verdicts)) })}</b>
  {#if verdicts.every(({ mark }) => mark !== 'mistake')}<span class="good">{m.coach_flawless()}</span>{/if}
</p>
<ScoreGraph {coach} {verdicts} {final} />
<small>{coach.scale()}</small>
<div class="list">
  {#each verdicts as verdict (verdict.step)}
    <button class="item" data-testid="verdict" onclick={() => onpick(verdict)}>
      <small>{coach.moment(verdict.view)}</small>
      <span class="grow"><SuitText text={coach.choiceName(verdict.view, verdict.played, nameOf)} /></span>
      <VerdictTag {coach} {verdict} />
    </button>
  {/each}
</div>

<style>
  .item {
    flex-wrap: wrap;
    gap: 0 var(--s2);
    min-height: 48px;
    padding-block: var(--s1);
  }
  .item .grow {
    flex-basis: 4em;
  }
  .item small {
    flex: none;
    width: 5.4em;
  }
</style>
