<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { totalOf, type Line, type SetResults } from '$lib/practice/sets';
  import { signed } from '../../app/formats';
  import { toneOf } from '../../history/words';
  import Icon from '../../kit/Icon.svelte';
  import { contestantsOf } from './contestants';
  import { findPars } from './pars.svelte';
  import SideBySide from './SideBySide.svelte';

  /** Everyone's score on each deal that the player has played. */
  let { results }: { results: SetResults } = $props();

  const pars = findPars(() => results);
  const contestants = $derived(contestantsOf(results));
  const played = $derived(results.own.filter((line) => line !== null).length);
  const isWhole = (lines: (Line | null)[]): boolean => played > 0 && lines.filter(Boolean).length === played;
  let compared: number | null = $state(null);
</script>

{#snippet score(value: number, helped = false)}
  <span class={['num', toneOf(value)]}>{signed(value)}</span>{#if helped}<span role="img" aria-label={m.stats_aided()}>
      *
    </span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls when there are many friends.) -->
<section class="panel sideways" tabindex="0" aria-label={m.score_sheet()}>
  <table data-testid="set-scores">
    <thead>
      <tr>
        <td></td>
        {#each contestants as { name }, index (index)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each results.own as own, deal (deal)}
        <tr>
          <th scope="row">
            <button class="row" disabled={own === null} onclick={() => (compared = deal)}>
              {m.set_deal({ number: deal + 1 })}{#if own}<Icon name="search" size={16} />{/if}
            </button>
          </th>
          {#each contestants as { lines }, index (index)}
            {const line = $derived(lines[deal])}
            <td>
              {#if line}{@render score(line.score, line.helped)}{:else}<span class="muted">
                  {own && !pars.failed ? '…' : '–'}
                </span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{m.set_total()}</th>
        {#each contestants as { lines }, index (index)}
          <td>
            {#if isWhole(lines)}{@render score(totalOf(lines))}{:else}<span class="muted">–</span>{/if}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
  {#if contestants.some(({ lines }) => lines.some((line) => line?.helped))}<small>{m.set_helped()}</small>{/if}
  {#if pars.failed}<p class="bad" role="alert">{m.set_no_par()}</p>{/if}
</section>

{#if compared !== null}<SideBySide {results} index={compared} onclose={() => (compared = null)} />{/if}

<style>
  section {
    padding-block: var(--s2);
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  td,
  thead th {
    padding-left: var(--s3);
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    color: var(--muted);
    font-size: var(--t-small);
    white-space: normal;
  }
  tbody tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }
  [scope='row'] {
    height: var(--tap);
    text-align: left;
    white-space: nowrap;
  }
  button {
    width: 100%;
    min-height: var(--tap);
    color: var(--gold);
    font-weight: 700;
  }
  button:disabled {
    color: var(--muted);
  }
  .num {
    font-size: var(--t-action);
    font-weight: 700;
  }
</style>
