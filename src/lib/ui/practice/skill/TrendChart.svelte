<script lang="ts" module>
  export const SKILL_COLOURS = ['#f4c65d', '#93cbff', '#7be3b0', '#cdbaff', '#ff9a8b'];
</script>

<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { sumOf, type Costs } from '$lib/practice/skill';

  /** The skills' costs, stacked with the first on top, so that the upper edge is the total. At least two points. */
  let { trend, skills }: { trend: Costs[]; skills: string[] } = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 316, 8, 104];

  const high = $derived(Math.max(1, Math.ceil(Math.max(...trend.map(sumOf)))));
  const x = (at: number): number => LEFT + ((RIGHT - LEFT) * at) / (trend.length - 1);
  const y = (cost: number): number => BOTTOM - ((BOTTOM - TOP) * cost) / high;

  function area(from: number): string {
    const edge = trend.map(
      (costs, at) => `${x(at)} ${y(skills.slice(from).reduce((sum, skill) => sum + costs[skill], 0))}`,
    );
    return `M${LEFT} ${BOTTOM}L${edge.join('L')}L${RIGHT} ${BOTTOM}z`;
  }
  const ends = $derived([trend[0], trend[trend.length - 1]].map((costs) => sumOf(costs).toFixed(1)));
</script>

<svg viewBox="0 0 320 122" role="img" aria-label={m.skill_trend({ from: ends[0], to: ends[1] })}>
  {#each [0, high / 2, high] as level (level)}
    <path class="grid" d="M{LEFT} {y(level)}H{RIGHT}" /><text x={LEFT - 6} y={y(level) + 4}>{level}</text>
  {/each}
  {#each skills as skill, at (skill)}<path class="area" d={area(at)} fill={SKILL_COLOURS[at]} />{/each}
  <text x={LEFT} y="119" style:text-anchor="start">{m.skill_hands_ago({ count: trend.length - 1 })}</text>
  <text x={RIGHT} y="119">{m.skill_now()}</text>
</svg>

<style>
  svg {
    width: 100%;
  }
  .grid {
    stroke: var(--line);
  }
  .area {
    stroke: var(--ink-1);
    stroke-width: 0.6;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: end;
  }
</style>
