<script lang="ts">
  import type { Verdict } from '$lib/analysis/review';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { Coach, NameOf } from './coach';
  import MoveBars from './MoveBars.svelte';

  interface Props {
    coach: Coach;
    verdict: Verdict;
    nameOf: NameOf;
    open?: boolean;
    onretry?: (step: number) => void;
  }
  let { coach, verdict, nameOf, open = false, onretry }: Props = $props();

  const { view, played, best, cost } = $derived(verdict);
  const rows = $derived([
    ...(best.move === played.move
      ? []
      : [{ value: best, name: coach.moveName(view, best.move, nameOf), note: m.coach_expert() }]),
    { value: played, name: coach.moveName(view, played.move, nameOf), note: m.coach_yours() },
  ]);
  const remark = $derived(
    cost > 0
      ? (coach.reason(view, best.move) ?? '')
      : best.move === played.move
        ? m.coach_agrees()
        : m.coach_within_noise(),
  );
</script>

<details {open} data-testid="verdict">
  <summary class="item">
    <small>{coach.moment(view)}</small>
    <span class="grow"><SuitText text={coach.moveName(view, played.move, nameOf)} /></span>
    {#if cost > 0}<span class="tag red">{m.coach_cost({ cost: coach.cost(cost) })}</span>{:else}<span
        class="good"
        role="img"
        aria-label={m.coach_fine()}
      >
        <Icon name="check" size={18} />
      </span>{/if}
    <Icon name="chevron" size={16} />
  </summary>
  <div class="col">
    <div>
      {#each coach.situation(view, nameOf) as line, index (index)}<small><SuitText text={line} /></small>{/each}
    </div>
    {#if remark}<p><SuitText text={remark} /></p>{/if}
    <MoveBars {coach} {rows} />
    {#if onretry}<button class="btn sm" onclick={() => onretry(verdict.step)}>
        <Icon name="undo" size={18} />{m.coach_retry()}
      </button>{/if}
  </div>
</details>

<style>
  summary {
    gap: var(--s2);
    min-height: 48px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary small {
    flex: none;
    width: 5.4em;
  }
  [open] summary > :global(svg) {
    rotate: 180deg;
  }
  .col {
    padding-bottom: var(--s3);
  }
</style>
