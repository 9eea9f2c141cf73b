<script lang="ts">
  import type { Verdict } from '$lib/analysis/review';
  import { m } from '$lib/paraglide/messages';
  import type { Coach } from './coach';

  /** What the player could expect before each decision, and last what they got. */
  let { coach, verdicts, final }: { coach: Coach; verdicts: Verdict[]; final: number } = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [50, 310, 12, 96];

  const scores = $derived([...verdicts.map(({ contrast }) => contrast.scores[0]), final]);
  const low = $derived(Math.min(0, ...scores));
  const high = $derived(Math.max(low + coach.grain, 0, ...scores));
  const x = (index: number): number => LEFT + ((RIGHT - LEFT) * index) / Math.max(1, scores.length - 1);
  const y = (score: number): number => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);
</script>

<svg viewBox="0 0 320 116" role="img" aria-label="{coach.scale()} {scores.map(coach.score).join(', ')}">
  {#each [high, low] as level, index (index)}
    <path class="grid" d="M{LEFT} {y(level)}H{RIGHT}" />
    <text x={LEFT - 10} y={y(level) + 4}>{coach.score(level)}</text>
  {/each}
  <path class="zero" d="M{LEFT} {y(0)}H{RIGHT}" />
  <polyline points={scores.map((score, index) => `${x(index)},${y(score)}`).join(' ')} />
  {#each verdicts as { step, mark }, index (step)}
    {#if mark !== 'fine'}
      <circle class={mark} cx={x(index)} cy={y(scores[index])} r="7" />
      <text class="mark" x={x(index)} y={y(scores[index]) + 4}>{mark === 'praise' ? '!' : '?'}</text>
    {/if}
  {/each}
  <circle cx={RIGHT} cy={y(final)} r="4" />
  <text x={RIGHT + 6} y="113">{m.coach_result()}</text>
</svg>

<style>
  svg {
    width: 100%;
  }
  .grid {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--muted);
    stroke-dasharray: 2 4;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--gold);
  }
  .mistake {
    fill: var(--bad);
  }
  .praise {
    fill: var(--good);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: end;
  }
  .mark {
    fill: var(--on-light);
    font-weight: 800;
    text-anchor: middle;
  }
</style>
