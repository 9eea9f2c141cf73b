<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { eveningName } from '$lib/analysis/evenings';
  import { standingsOf } from '$lib/analysis/groups';
  import { m } from '$lib/paraglide/messages';
  import { exportEvenings } from '$lib/storage/backup/export';
  import { alreadyReported, database } from '../app/store.svelte';
  import BackupStatus from '../backup/BackupStatus.svelte';
  import { fileName, shareFile } from '../backup/files';
  import { GROUPS, eveningAddress } from '../history/addresses';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import { dateName, fullDateName, gameName, namesOf } from '../history/words';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import AddRecords from './AddRecords.svelte';
  import { gamesIn, readGroups, standingsSection } from './groups';
  import type { Report } from './report';
  import ShareReport from './ShareReport.svelte';
  import Standings from './Standings.svelte';

  const EVENINGS_AT_A_TIME = 20;

  /** The code of any of the group's rooms. */
  let { room }: { room: string } = $props();
  let listed = $state(EVENINGS_AT_A_TIME);

  const read = new Query(readGroups);
  const gameHistories = $derived(read.value?.gameHistories ?? {});
  const evenings = $derived(read.value?.groups.find(({ rooms }) => rooms.includes(room))?.evenings ?? []);
  const tables = $derived(gamesIn(evenings).map((game) => ({ game, standings: standingsOf(evenings, game) })));
  const amount = $derived(m.groups_evenings({ count: evenings.length }));

  const report = (): Report => ({
    title: m.groups_standings(),
    subtitle: `${amount} · ${fullDateName(noonOf(evenings[0].day))}`,
    sections: tables.map(({ game, standings }) => standingsSection(gameName(game), standings, gameHistories[game])),
  });

  async function sendRecords(): Promise<void> {
    const file = await exportEvenings(database, evenings.map(eveningName), Date.now()).catch(alreadyReported);
    if (file) await shareFile(file, fileName('group', Date.now(), 'json'));
  }
</script>

<Page title={m.groups_standings()} subtitle={evenings.length > 0 ? amount : undefined} back={GROUPS}>
  <Reading failed={read.failed} />
  {#if evenings.length > 0}
    {#each tables as { game, standings } (game)}<Standings
        title={gameName(game)}
        {standings}
        gameHistory={gameHistories[game]}
      />{/each}
    <section class="panel list">
      <button class="item" onclick={sendRecords}>
        <Icon name="share" /><span>{m.groups_send_records()}<small>{m.groups_send_records_note()}</small></span>
      </button>
      <AddRecords kind="item" />
    </section>
    <h2 class="label">{m.groups_evenings_title()}</h2>
    <section class="panel list">
      {#each evenings.slice(0, listed) as evening (eveningName(evening))}
        {const games = $derived(gamesIn([evening]))}
        {const leaders = $derived(standingsOf([evening], games[0]).filter(({ place }) => place === 1))}
        <a class="item" href={eveningAddress(evening)} data-testid="evening">
          <span class="grow">
            {dateName(noonOf(evening.day), true)}
            <small>{games.map((game) => gameHistories[game].amount(evening.hands[game])).join(' · ')}</small>
          </span>
          <span class="leader row gold">
            <Icon name="crown" size={14} /><span class="clip">{namesOf(leaders.map(({ player }) => player))}</span>
          </span>
          <Icon name="next" size={18} />
        </a>
      {/each}
    </section>
    {#if evenings.length > listed}
      <button class="btn sm" onclick={() => (listed += EVENINGS_AT_A_TIME)}>{m.history_earlier()}</button>
    {/if}
  {:else if read.value}
    <p class="panel mid">{m.groups_empty()}</p>
  {/if}
  {#snippet footer()}
    <div class="col grow">
      <BackupStatus />
      {#if evenings.length > 0}<ShareReport name="standings" time={Date.now()} {report} />{/if}
    </div>
  {/snippet}
</Page>

<style>
  .list {
    padding-block: var(--s1);
  }
  h2 {
    margin: 6px 2px 0;
  }
  .leader {
    gap: 5px;
    max-width: 40%;
    font-size: var(--t-small);
  }
</style>
