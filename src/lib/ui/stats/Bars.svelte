<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../app/formats';
  import type { LoadedHistory } from '../history/game-histories';
  import type { Breakdown } from '../history/game-history';
  import { percent, toneOf, whole } from '../history/words';
  import Avatar from '../kit/Avatar.svelte';

  /** A bar chart that is also its own table. */
  let { breakdown, gameHistory }: { breakdown: Breakdown; gameHistory: LoadedHistory } = $props();
</script>

<section class="panel">
  <table aria-label={breakdown.title}>
    <thead>
      <tr>
        <th scope="col" class="name"><h2 class="label">{breakdown.title}</h2></th>
        <th scope="col">{breakdown.wonLabel}</th>
        {#if gameHistory.scored}<th scope="col" class="score">{m.stats_score()}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each breakdown.rows as { label, count, avatar }, index (index)}
        <tr>
          <th scope="row">
            <span class="row">
              {#if avatar !== undefined}<Avatar id={avatar} size={24} />{/if}
              {#if gameHistory.Label && avatar === undefined && !breakdown.namesPeople}<gameHistory.Label
                  text={label}
                />{:else}{label}{/if}
            </span>
          </th>
          <td>
            <span class="row between">
              <b>{percent(count.won / count.games)}</b><small>{whole(count.won)}/{whole(count.games)}</small>
            </span>
            <span class="bar"><span style:width={percent(count.won / count.games)}></span></span>
          </td>
          {#if gameHistory.scored}<td class={['score', toneOf(count.score)]}><b>{signed(count.score)}</b></td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 5px 0;
    text-align: start;
  }
  thead th {
    padding-top: 0;
    color: var(--muted);
    font-size: var(--t-small);
    font-weight: 500;
  }
  .name {
    width: 42%;
  }
  tbody th {
    padding-right: var(--s2);
    overflow-wrap: anywhere;
    font-weight: 600;
  }
  .score {
    width: 3.6rem;
    text-align: end;
  }
  td .row {
    gap: 2px;
    font-size: var(--t-small);
  }
  .bar,
  .bar span {
    display: block;
    height: 7px;
    border-radius: 4px;
  }
  .bar {
    margin-top: 2px;
    background: var(--ink-3);
  }
  .bar span {
    background: var(--good);
  }
</style>
