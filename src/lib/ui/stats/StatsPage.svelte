<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { language } from '../app/language.svelte';
  import { signed } from '../app/formats';
  import { nameOf } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import { HISTORY } from '../history/addresses';
  import Figures from '../history/Figures.svelte';
  import { browsing } from '../history/browsing.svelte';
  import { library } from '../history/library.svelte';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import { companyName, gameName, percent, toneOf, whole } from '../history/words';
  import Choice from '../kit/Choice.svelte';
  import Page from '../kit/Page.svelte';
  import Select from '../kit/Select.svelte';
  import SkillPanel from '../practice/skill/SkillPanel.svelte';
  import Bars from './Bars.svelte';
  import LineChart from './LineChart.svelte';
  import ShareReport from './ShareReport.svelte';
  import { LATEST_GAMES, readStatistics, reportOf, type Wanted } from './statistics';
  import { GAME_IDS } from '$lib/games/registry';

  const wanted: Wanted = $state({
    game: browsing.filter.game,
    aided: null,
    scale: null,
    company: null,
    span: 'latest',
  });
  const statistics = new Query(async () => {
    void language.current;
    const [profileId, asked] = [profile.id, { ...wanted }];
    return readStatistics(await library.open(), profileId, asked);
  });
  const shown = $derived(statistics.value);
</script>

<div class="wide">
  <Page title={m.stats()} subtitle={profile.name || undefined} back={HISTORY}>
    <Reading failed={statistics.failed} />
    {#if shown}
      {const { all, gameHistory, amounts } = $derived(shown)}
      <div class="choices">
        <Choice
          hideLabel
          label={m.history_game()}
          options={GAME_IDS.map((value) => ({ value, label: gameName(value) }))}
          value={shown.game}
          onchange={(game) => Object.assign(wanted, { game, aided: null })}
        />
        <div class="row">
          <Select
            label={m.stats_help()}
            options={[
              { value: false, label: `${m.stats_plain()} (${whole(amounts.plain)})` },
              { value: true, label: `${m.stats_aided()} (${whole(amounts.aided)})` },
            ]}
            value={shown.aided}
            onchange={(aided) => (wanted.aided = aided)}
          />
          <Select
            label={m.history_opponent()}
            options={[null, ...shown.companies].map((value) => ({
              value,
              label: value === null ? m.history_anyone() : companyName(value),
            }))}
            value={shown.company}
            onchange={(company) => (wanted.company = company)}
          />
        </div>
        {#if shown.scales.length > 1}
          <div class="row">
            <Select
              label={m.stats_scale()}
              options={shown.scales.map(({ value, label, games }) => ({ value, label: `${label} (${whole(games)})` }))}
              value={shown.scale}
              onchange={(scale) => (wanted.scale = scale)}
            />
          </div>
        {/if}
      </div>
      {#if all.games === 0}
        <p class="panel mid muted">{m.stats_empty()}</p>
      {:else}
        <div class="panels" data-testid="statistics">
          <section class="panel">
            <Figures
              figures={[
                { value: whole(all.games), label: m.stats_games({ count: all.games }) },
                { value: percent(all.won / all.games), label: m.stats_share_won() },
                gameHistory.scored
                  ? { value: signed(all.score), label: m.stats_total_score(), tone: toneOf(all.score) }
                  : { value: `${whole(all.won)}–${whole(all.lost)}`, label: m.stats_won_lost() },
              ]}
            />
          </section>
          <section class="panel col">
            <div class="row">
              <h2 class="label grow">{shown.curves.title}</h2>
              <Select
                label={m.stats_span()}
                options={[
                  { value: 'latest', label: m.stats_latest({ count: LATEST_GAMES }) },
                  { value: 'all', label: m.stats_all_time() },
                ] as const}
                value={wanted.span}
                onchange={(span) => (wanted.span = span)}
              />
            </div>
            {#if shown.curves.lines.length > 0}<LineChart curves={shown.curves} />{/if}
          </section>
          {#if !shown.aided}<SkillPanel game={shown.game} lists={shown.lists} />{/if}
          {#each shown.breakdowns as breakdown (breakdown.title)}<Bars {breakdown} {gameHistory} />{/each}
        </div>
      {/if}
      <small class="mid">{m.stats_help_note()} {shown.scales.length > 1 ? m.stats_scale_note() : ''}</small>
    {/if}
    {#snippet footer()}
      {#if shown && shown.all.games > 0}
        <ShareReport name="statistics" time={Date.now()} report={() => reportOf(shown, nameOf(profile))} />
      {/if}
    {/snippet}
  </Page>
</div>

<style>
  .wide {
    height: 100%;
  }
  .choices {
    display: grid;
    gap: 10px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  }
  .choices .row > :global(:first-child) {
    flex-basis: 8.5rem;
  }
  .panels > :global(*) {
    margin-bottom: 10px;
    break-inside: avoid;
  }
  @media (min-width: 800px) {
    .wide {
      --page-width: 900px;
    }
    .panels {
      columns: 2;
      column-gap: 10px;
    }
  }
</style>
