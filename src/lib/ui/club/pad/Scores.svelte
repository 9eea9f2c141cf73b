<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import type { Page } from '$lib/club/page';
  import { handsOn, scaleKey, sumOf, sumSheet, type SheetHand } from '$lib/club/sheet';
  import { rank, standingsOf } from '$lib/club/standings';
  import { m } from '$lib/paraglide/messages';
  import { fullDateName } from '../../history/words';
  import LineChart from '../../stats/LineChart.svelte';
  import type { Report } from '../../stats/report';
  import ShareReport from '../../stats/ShareReport.svelte';
  import Changes from '../Changes.svelte';
  import { PAD_GAME, scalesOf, type OpenClub } from '../club';
  import { curvesOfGrid, gridOf, gridSection, standingsSection } from '../reports';
  import StandingList from '../StandingList.svelte';
  import HandSheet from './HandSheet.svelte';
  import ScoreTable from './ScoreTable.svelte';

  interface Props {
    open: OpenClub;
    pages: Page[];
    day: string;
    withStandings?: boolean;
    /** At a pad: who is at the table now, and under which rules. Their scale comes first. */
    present?: string[];
    options?: unknown;
  }
  let { open, pages, day, withStandings = false, present = [], options }: Props = $props();
  let opened: SheetHand | null = $state.raw(null);

  const { club } = $derived(open);
  const parts = $derived.by(() => {
    const hands = pages.flatMap(handsOn);
    const sums = sumOf(pages.flatMap((page) => sumSheet(page) ?? []));
    const current = options ? [scaleKey({ game: PAD_GAME.id, scale: open.pad.scaleOf(options) })] : [];
    return scalesOf(open, [...new Set([...current, ...Object.keys(sums)])]).map((scale) => {
      const own = hands.filter(({ outcome }) => scaleKey(outcome) === scale.key);
      const grid = gridOf(club, scale, own, current.includes(scale.key) ? present : []);
      const curves = own.length > 1 && grid.people.length > 0 ? curvesOfGrid(club, grid) : undefined;
      return { scale, grid, curves, ranked: rank(standingsOf(sums[scale.key] ?? {}, club.roster), 'total', 0) };
    });
  });
  const scored = $derived(parts.filter(({ ranked }) => ranked.length > 0));

  const report = (): Report => ({
    title: club.name,
    subtitle: fullDateName(noonOf(day)),
    chart: scored[0].curves,
    sections: scored.flatMap(({ scale, grid, ranked }) => [
      { ...standingsSection(open, scale, ranked), pictureOnly: grid.rows.length > 0 },
      ...(grid.rows.length > 0 ? [gridSection(club, grid)] : []),
    ]),
  });
</script>

{#each parts as { scale, grid, curves, ranked } (scale.key)}
  {#if withStandings}<StandingList {club} {scale} {ranked} />{/if}
  {#if grid.people.length > 0}<ScoreTable {open} {grid} onopen={(hand) => (opened = hand)} />{/if}
  {#if curves}
    <section class="panel col">
      <h2 class="label">{curves.title}</h2>
      <LineChart {curves} />
    </section>
  {/if}
{/each}
{#if scored.length > 0}
  <div class="row"><ShareReport name="evening" time={noonOf(day)} {report} /></div>
{:else if !withStandings}
  <p class="mid muted">{m.pad_empty()}</p>
{/if}
<Changes {open} {pages} />

{#if opened}
  <HandSheet {open} hand={opened} onclose={() => (opened = null)} />
{/if}
