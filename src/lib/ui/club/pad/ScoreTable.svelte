<script lang="ts">
  import type { SheetHand } from '$lib/club/sheet';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../../app/formats';
  import { toneOf } from '../../history/words';
  import SuitText from '../../kit/SuitText.svelte';
  import { PAD_GAME, type OpenClub } from '../club';
  import type { ScoreGrid } from '../reports';
  import { describeHand } from './describe';

  /** A row for each person, so that any number of them fit. The hands run off to the side, the latest first. */
  let { open, grid, onopen }: { open: OpenClub; grid: ScoreGrid; onopen: (hand: SheetHand) => void } = $props();
  const hands = $derived(grid.rows.map((row, index) => ({ ...row, number: index + 1 })).reverse());
  const title = $derived(`${m.score_sheet()} · ${grid.scale.label}`);

  /** The place of this person's role among the game's. The first two are marked. */
  function roleOf({ countsFor, outcome }: SheetHand, id: string): number {
    const seat = countsFor.findIndex((handle) => handle !== null && open.club.roster.idOf(handle) === id);
    return Object.keys(open.pad.roles).indexOf(outcome.roles[seat] ?? '');
  }
</script>

<section class="panel">
  <h2 class="label">{title}</h2>
  <div class="sideways">
    <table aria-label={m.score_sheet()}>
      <thead>
        <tr>
          <th scope="col" class="who"><span class="row between"><span></span><small>{m.total()}</small></span></th>
          {#each hands as { hand, number } (`${hand.page}/${hand.subject}`)}
            <th scope="col" data-testid="hand">
              <button aria-label="{number}. {describeHand(open, hand)}" onclick={() => onopen(hand)}>
                <small>{number}</small>
                {#if hand.outcome.game === PAD_GAME.id}<SuitText text={open.pad.label(hand.outcome)} />{/if}
              </button>
            </th>
          {/each}
          <td class="rest"></td>
        </tr>
      </thead>
      <tbody>
        {#each grid.people as { id }, at (id)}
          <tr>
            <th scope="row" class="who">
              <span class="row between">
                <span class="name">{open.club.nameOf(id)}</span>
                <span class={['num', toneOf(grid.totals[at])]} data-testid="total">{signed(grid.totals[at])}</span>
              </span>
            </th>
            {#each hands as { hand, scores } (`${hand.page}/${hand.subject}`)}
              {const [role, score] = $derived([roleOf(hand, id), scores[at]])}
              <td>
                <span class={{ led: role === 0, helped: role === 1 }}>{score === null ? '·' : signed(score)}</span>
              </td>
            {/each}
            <td></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  section {
    padding-bottom: var(--s1);
  }
  .sideways {
    margin-top: var(--s1);
    overflow-x: auto;
  }
  table {
    min-width: 100%;
    border-spacing: 0;
    text-align: center;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 5px 2px;
  }
  tbody tr > * {
    border-top: 1px solid #ffffff12;
  }
  .rest {
    width: 100%;
  }
  .who {
    position: sticky;
    left: 0;
    padding-inline: 0 10px;
    background: var(--ink-1);
    text-align: start;
  }
  .name {
    width: max-content;
    min-width: 2.5rem;
    max-width: min(6.75rem, 36vw);
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .num {
    font-size: 1.125rem;
  }
  button {
    min-width: var(--tap);
    min-height: var(--tap);
    padding-inline: 3px;
    border-radius: 10px;
    background: var(--ink-3);
    font-size: var(--t-small);
    font-weight: 700;
  }
  button small {
    font-size: var(--t-tag);
  }
  .led,
  .helped {
    padding: 2px 4px;
    border-radius: 6px;
    font-weight: 700;
  }
  .led {
    background: var(--gold);
    color: var(--on-light);
  }
  .helped {
    box-shadow: inset 0 0 0 1px var(--gold);
  }
</style>
