<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Player } from '$lib/records/played-hand';
  import type { SheetRow } from '$lib/table/table';
  import { signed } from '../app/formats';
  import { nameOf } from '../app/players';
  import Avatar from '../kit/Avatar.svelte';
  import { leadersOf, totalOf } from './standings';

  interface Props {
    players: readonly Player[];
    sheet: readonly SheetRow[];
    /** Each row's hand, where some may be missing. */
    numbers?: readonly number[];
    ownId: string | undefined;
    /** Shows only this many of the latest hands. The totals still count all. */
    latest?: number;
  }
  let { players, sheet, numbers, ownId, latest = Infinity }: Props = $props();
  /** More than this have no room on a phone, and show their pictures. */
  const MOST_NAMES = 5;

  const leaders = $derived(sheet.length === 0 ? [] : leadersOf(sheet, players));
</script>

<table class={{ crowded: players.length > MOST_NAMES }} aria-label={m.score_sheet()}>
  <thead>
    <tr>
      <td class="first"></td>
      {#each players as player (player.id)}
        {const name = $derived(player.id === ownId ? m.you() : nameOf(player))}
        <th scope="col" class="clip" title={name}>
          {#if players.length > MOST_NAMES && player.id !== ownId}
            <span class="row mid"><Avatar id={player.avatar} size={20} /><span class="unseen">{name}</span></span>
          {:else}{name}{/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet as row, index (index)}
      {#if index >= sheet.length - latest}
        <tr class={{ muted: index < sheet.length - 1 }}>
          <th scope="row">{numbers?.[index] ?? index + 1}</th>
          {#each players as { id } (id)}<td>{Object.hasOwn(row, id) ? signed(row[id]) : '·'}</td>{/each}
        </tr>
      {/if}
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{m.total()}</th>
      {#each players as player (player.id)}<td class={{ gold: leaders.includes(player) }}>
          {signed(totalOf(sheet, player))}
        </td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  .crowded {
    font-size: min(var(--t-small), 3.4vw);
  }
  .first {
    width: 2.5rem;
  }
  th,
  td {
    padding: 4px 1px;
  }
  th {
    position: relative;
    color: var(--muted);
    font-size: var(--t-small);
    font-weight: 500;
  }
  th[scope='row'] {
    text-align: start;
  }
  tfoot tr > * {
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }
  tfoot td {
    font-weight: 800;
  }
  @media (max-width: 359.9px) {
    th[scope='col'] {
      padding-inline: 0;
      font-size: var(--t-tag);
      letter-spacing: -0.02em;
    }
  }
</style>
