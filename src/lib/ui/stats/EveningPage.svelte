<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { distinctHands, eveningName, eveningOf } from '$lib/analysis/evenings';
  import { standingsOf } from '$lib/analysis/groups';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import { groupAddress } from '../history/addresses';
  import { library } from '../history/library.svelte';
  import { loadGameHistories } from '../history/game-histories';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import ScorePanel from '../history/ScorePanel.svelte';
  import { scoreSection, scoresOf } from '../history/sheets';
  import { fullDateName, gameName } from '../history/words';
  import Page from '../kit/Page.svelte';
  import { gamesIn, readGroups } from './groups';
  import type { Report } from './report';
  import ShareReport from './ShareReport.svelte';
  import Standings from './Standings.svelte';

  let { room, day }: { room: string; day: string } = $props();

  const read = new Query(async () => {
    const name = eveningName({ room, day });
    const isOwn = (await readGroups()).groups.some(({ rooms }) => rooms.includes(room));
    const hands = isOwn ? distinctHands(await library.history.evening(name)) : [];
    const evenings = hands.length > 0 ? [eveningOf(hands)] : [];
    const gameHistories = await loadGameHistories(gamesIn(evenings));
    return gamesIn(evenings).map((game) => ({
      game,
      gameHistory: gameHistories[game],
      standings: standingsOf(evenings, game),
      scores: scoresOf(hands.filter((hand) => hand.game === game)),
    }));
  });
  const games = $derived(read.value ?? []);
  const date = $derived(games.length > 0 ? fullDateName(noonOf(day)) : '');

  const report = (): Report => ({
    title: m.score_sheet(),
    subtitle: date,
    sections: games.map(({ game, scores }) => scoreSection(gameName(game), scores)),
  });
</script>

<Page title={m.groups_evening()} subtitle={date} back={groupAddress(room)}>
  <Reading failed={read.failed} />
  {#each games as { game, gameHistory, standings, scores } (game)}
    <Standings title={gameName(game)} {standings} {gameHistory} />
    <ScorePanel title="{gameName(game)} · {m.score_sheet()}" {scores} ownId={profile.id} />
  {:else}
    {#if read.value}<p class="panel mid">{m.page_missing()}</p>{/if}
  {/each}
  {#snippet footer()}
    {#if games.length > 0}<ShareReport name="evening" time={noonOf(day)} {report} />{/if}
  {/snippet}
</Page>
