<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../app/formats';
  import { toneOf } from '../history/words';
  import { plot, type Curves } from './chart';

  const HEIGHT = 140;
  const LEFT = 44;
  const MARGIN = 8;

  let { curves }: { curves: Curves } = $props();
  let width = $state(280);
  const inner = $derived(width - LEFT - MARGIN);
  const { ticks, lines } = $derived(plot(curves, inner, HEIGHT));

  const summary = $derived(
    curves.lines.map(({ name, points }) => {
      const totals = points.map(({ total }) => total).sort((a, b) => a - b);
      const [least, most, last] = [totals[0], totals[totals.length - 1], points[points.length - 1].total].map(signed);
      return m.stats_line_summary({ name, least, most, last });
    }),
  );
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={HEIGHT + 30} role="img" aria-label="{curves.title}. {summary.join(' ')}">
    <g transform="translate({LEFT} {MARGIN})">
      {#each ticks as { label, y, isZero } (label)}
        <line x2={inner} y1={y} y2={y} stroke={isZero ? '#ffffff66' : 'var(--line)'} />
        <text x="-6" y={y + 4} text-anchor="end">{label}</text>
      {/each}
      {#each lines as { path, end, colour, dashes }, index (index)}
        <path d={path} stroke={colour} stroke-dasharray={dashes.join(' ')} />
        <circle cx={end[0]} cy={end[1]} r="4" fill={colour} />
      {/each}
      <text y={HEIGHT + 18}>{curves.ends[0]}</text>
      <text x={inner} y={HEIGHT + 18} text-anchor="end">{curves.ends[1]}</text>
    </g>
  </svg>
</div>
<ul class="row">
  {#each lines as { name, total, colour, dashes }, index (index)}
    <li class="row">
      <svg width="24" height="4" aria-hidden="true">
        <path d="M1 2H23" stroke={colour} stroke-dasharray={dashes.join(' ')} />
      </svg>
      {name}<b class={toneOf(total)}>{signed(total)}</b>
    </li>
  {/each}
</ul>

<style>
  svg {
    display: block;
  }
  path {
    fill: none;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  ul {
    flex-wrap: wrap;
    gap: var(--s1) var(--s4);
    padding: 0;
    font-size: var(--t-small);
  }
  li {
    gap: 6px;
  }
</style>
