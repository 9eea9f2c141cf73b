<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import type { Entry } from '$lib/records/entry';
  import { profile } from '../app/profile.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import ChallengeItem from '../practice/sets/ChallengeItem.svelte';
  import ShareReport from '../stats/ShareReport.svelte';
  import { HISTORY } from './addresses';
  import EntryRow from './EntryRow.svelte';
  import EntrySheet from './EntrySheet.svelte';
  import { library } from './library.svelte';
  import { loadGameHistories } from './game-histories';
  import { Query } from './query.svelte';
  import Reading from './Reading.svelte';
  import { removal } from './removal.svelte';
  import ScorePanel from './ScorePanel.svelte';
  import { matchScoresOf, ownIdIn, scoreSection, verdictOf } from './sheets';
  import UndoBar from './UndoBar.svelte';
  import { fullDateName, rulesName, timeName } from './words';

  let { matchId }: { matchId: string } = $props();
  let detailed: Entry | null = $state.raw(null);

  const match = new Query(async () => {
    const [profileId, id] = [profile.id, matchId];
    const entries = await (await library.open()).match(profileId, id);
    return { entries, gameHistories: await loadGameHistories(entries.map(({ game }) => game)) };
  });
  const entries = $derived(match.value?.entries ?? []);
  const gameHistories = $derived(match.value?.gameHistories ?? {});
  const last = $derived(entries.at(-1));
  const title = $derived(last ? rulesName(last, gameHistories[last.game]) : m.history());
  const subtitle = $derived(last && `${fullDateName(last.finishedAt)} ${timeName(last.finishedAt)}`);
  const scores = $derived(matchScoresOf(entries));
  const verdict = $derived(verdictOf(entries));

  async function remove(): Promise<void> {
    const doomed = entries;
    await goto(HISTORY, { replaceState: true });
    await removal.remove(doomed);
  }
</script>

<Page {title} {subtitle} back={HISTORY}>
  {#snippet corner()}
    {#if last}<IconButton icon="trash" label={m.history_delete_match()} onclick={remove} />{/if}
  {/snippet}
  <Reading failed={match.failed} />
  {#if last}
    {#if verdict}<h2 class="winner panel mid">{verdict}</h2>{/if}
    <ScorePanel title={m.score_sheet()} {scores} ownId={ownIdIn(entries)} />
    <ul class="panel">
      {#each entries as entry (entry.number)}
        <EntryRow {entry} gameHistory={gameHistories[entry.game]} ondetails={() => (detailed = entry)} />
      {/each}
    </ul>
    {#if gameHistories[last.game].scored}<div class="panel"><ChallengeItem {entries} /></div>{/if}
  {:else if match.value}
    <p class="panel mid">{m.match_missing()}</p>
  {/if}
  {#snippet footer()}
    <div class="col grow">
      <UndoBar />
      {#if last}
        <ShareReport
          name="scores"
          time={last.finishedAt}
          report={() => ({ title, subtitle: subtitle ?? '', sections: [scoreSection(m.score_sheet(), scores)] })}
        />
      {/if}
    </div>
  {/snippet}
</Page>

{#if detailed}<EntrySheet
    entry={detailed}
    gameHistory={gameHistories[detailed.game]}
    onclose={() => (detailed = null)}
  />{/if}

<style>
  ul {
    padding-block: 2px;
  }
  ul > :global(:first-child) {
    border-top: 0;
  }
</style>
