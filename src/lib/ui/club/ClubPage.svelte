<script lang="ts">
  import { eveningDayOf } from '$lib/analysis/days';
  import { covers, seasonsOf } from '$lib/club/seasons';
  import type { SheetSums } from '$lib/club/sheet';
  import { partnershipsOf, rank, standingsOf } from '$lib/club/standings';
  import { m } from '$lib/paraglide/messages';
  import Keeping from '../backup/Keeping.svelte';
  import { CLUBS } from '../history/addresses';
  import { Query } from '../history/query.svelte';
  import { fullDateName } from '../history/words';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import Select from '../kit/Select.svelte';
  import Bars from '../stats/Bars.svelte';
  import LineChart from '../stats/LineChart.svelte';
  import type { Report } from '../stats/report';
  import ShareReport from '../stats/ShareReport.svelte';
  import { manageAddress, newPadAddress, peopleAddress } from './addresses';
  import { ownScaleOf, readClub, scalesOf } from './club';
  import EveningList from './EveningList.svelte';
  import Failure from './Failure.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import { ledgers } from './ledgers.svelte';
  import Missing from './Missing.svelte';
  import { curvesOfSeason, pairName, partnershipsSection, standingsSection } from './reports';
  import { openStandingRoom } from './room/standing-room';
  import StandingList from './StandingList.svelte';
  import { viewOf } from './views.svelte';

  const BEST_PARTNERSHIPS = 5;

  let { id }: { id: string } = $props();
  const wanted = $derived(viewOf(id));
  let isInviting = $state(false);

  const read = new Query(() => {
    const [asked, today] = [wanted.season, eveningDayOf(Date.now())];
    return readClub(id, async (book, { front }) => {
      const seasons = seasonsOf(front);
      const season = seasons.find((one) => one.id === asked) ?? seasons.filter((one) => covers(one, today))[0];
      return { seasons, season, sums: await book.total(season) };
    });
  });
  const open = $derived(read.value);
  const isShown = $derived(open !== undefined);
  $effect(() => void (isShown && ledgers.collect()));
  // The chart and the evenings grow with the ledger, so the standings are drawn before they are read.
  const sheets = new Query(async (): Promise<SheetSums[]> => {
    if (!open) return [];
    const [{ club, season }, { clubs }] = [open, ledgers];
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return (await clubs.read(club.id, (book) => book.sheets(season))) ?? [];
  });

  const seasonName = $derived(open?.season.name || m.stats_all_time());
  const scales = $derived.by(() => {
    if (!open) return [];
    const own = ownScaleOf(open);
    const hands = (key: string): number => (key === own ? Number.MAX_VALUE : (open.sums[key].hands?.games ?? 0));
    return scalesOf(open, Object.keys(open.sums).sort()).sort(
      (a, b) => +b.gameHistory.scored - +a.gameHistory.scored || hands(b.key) - hands(a.key),
    );
  });
  const shown = $derived.by(() => {
    const scale = scales.find(({ key }) => key === wanted.scale) ?? scales.at(0);
    if (!open || !scale) return null;
    const { club, sums, season, pad } = open;
    const roles = Object.entries(scale.gameHistory.scored ? pad.roles : {});
    const rankings = [
      { value: 'total', label: m.club_by_total() },
      { value: 'average', label: m.club_by_average() },
      ...roles.map(([value, role]) => ({ value, label: m.club_by_role({ role: role().toLowerCase() }) })),
    ];
    const ranking = rankings.find(({ value }) => value === wanted.by) ?? rankings[0];
    const ranked = rank(standingsOf(sums[scale.key], club.roster), ranking.value, season.least);
    const pairs = partnershipsOf(sums[scale.key], club.roster).slice(0, BEST_PARTNERSHIPS);
    return { ...open, scale, rankings, ranking, ranked, pairs };
  });
  const curves = $derived(shown && curvesOfSeason(shown.club, shown.scale, shown.ranked, sheets.value ?? []));

  function reportOf(all: NonNullable<typeof shown>): Report {
    const { club, scale, ranking, ranked, pairs } = all;
    return {
      title: club.name,
      subtitle: [seasonName, ranking.label, fullDateName(Date.now())].join(' · '),
      chart: curves ?? undefined,
      sections: [
        standingsSection(all, scale, ranked, ranking.value),
        ...(pairs.length > 0 ? [partnershipsSection(club, pairs)] : []),
      ],
    };
  }
</script>

<Page title={open?.club.name ?? m.club_standings()} back={CLUBS}>
  {#snippet corner()}
    {#if open}<IconButton icon="sliders" label={m.club_manage()} href={manageAddress(id)} />{/if}
  {/snippet}
  <Missing {read} />
  {#if open}
    {const { club, seasons, season } = $derived(open)}
    <div class="row">
      <a class="btn sm grow" href={peopleAddress(id)}><Icon name="friend" size={18} />{m.club_people()}</a>
      <button class="btn sm grow" onclick={() => (isInviting = true)}>
        <Icon name="share" size={18} />{m.club_invite()}
      </button>
    </div>
    {#if seasons.length > 1 || shown}
      <div class="row">
        {#if seasons.length > 1}
          <Select
            label={m.club_season()}
            options={seasons.map((one) => ({ value: one.id, label: one.name || m.stats_all_time() }))}
            value={season.id}
            onchange={(value) => (wanted.season = value)}
          />
        {/if}
        {#if shown}
          <Select
            label={m.club_rank_by()}
            options={shown.rankings}
            value={shown.ranking.value}
            onchange={(value) => (wanted.by = value)}
          />
        {/if}
      </div>
    {/if}
    {#if shown}
      {const { scale, ranked, ranking, pairs } = $derived(shown)}
      {#if scales.length > 1}
        <div class="row">
          <Select
            label={m.stats_scale()}
            options={scales.map(({ key, label }) => ({ value: key, label }))}
            value={scale.key}
            onchange={(value) => (wanted.scale = value)}
          />
        </div>
      {/if}
      <StandingList {club} {scale} {ranked} by={ranking.value} least={season.least} />
      <div class="row"><ShareReport name="standings" time={Date.now()} report={() => reportOf(shown)} /></div>
      {#if pairs.length > 0}
        <Bars
          gameHistory={scale.gameHistory}
          breakdown={{
            title: m.club_partnerships(),
            wonLabel: m.stats_made(),
            namesPeople: true,
            rows: pairs.map((pair) => ({ label: pairName(club, pair), count: pair.count })),
          }}
        />
      {/if}
      {#if curves}
        <section class="panel col">
          <h2 class="label">{curves.title}</h2>
          <LineChart {curves} />
        </section>
      {/if}
    {:else}
      <p class="panel why mid muted">{season.id === '' ? m.club_no_hands() : m.club_season_empty()}</p>
    {/if}
    {#if shown && !club.card.isGuessed}<Keeping asReminder />{/if}
    <EveningList {open} sheets={sheets.value ?? []} />
    {#if scales.length > 1}<small class="mid">{m.stats_scale_note()}</small>{/if}
  {/if}
  {#snippet footer()}
    {#if open}
      {const { club } = $derived(open)}
      <Failure />
      <button class="btn grow" onclick={() => (club.card.key ? openStandingRoom(club) : (isInviting = true))}>
        {m.club_room()}
      </button>
      <a class="btn go grow" href={newPadAddress(id)}>{m.pad()}</a>
    {/if}
  {/snippet}
</Page>

{#if isInviting && open}<InviteSheet club={open.club} onclose={() => (isInviting = false)} />{/if}
