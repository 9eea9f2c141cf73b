<script lang="ts">
  import { dayOf } from '$lib/analysis/days';
  import type { Entry } from '$lib/records/entry';
  import { keyOf } from '$lib/storage/history';
  import EntrySheet from './EntrySheet.svelte';
  import type { GameHistories } from './game-histories';
  import MatchPanel from './MatchPanel.svelte';
  import { dayName } from './words';

  /** Takes entries with the latest first. */
  let { entries, gameHistories }: { entries: Entry[]; gameHistories: GameHistories } = $props();
  let detailed: Entry | null = $state.raw(null);

  function runsOf(list: readonly Entry[], nameOf: (entry: Entry) => string): Entry[][] {
    const runs: Entry[][] = [];
    for (const entry of list) {
      const run = runs.at(-1);
      if (run && nameOf(run[0]) === nameOf(entry)) run.push(entry);
      else runs.push([entry]);
    }
    return runs;
  }
</script>

{#each runsOf(entries, ({ finishedAt }) => dayOf(finishedAt)) as day (dayOf(day[0].finishedAt))}
  <h2 class="label">{dayName(day[0].finishedAt)}</h2>
  {#each runsOf(day, ({ matchId, game }) => `${game}/${matchId}`) as match (keyOf(match[0]))}
    <MatchPanel entries={match} gameHistory={gameHistories[match[0].game]} ondetails={(entry) => (detailed = entry)} />
  {/each}
{/each}

{#if detailed}<EntrySheet
    entry={detailed}
    gameHistory={gameHistories[detailed.game]}
    onclose={() => (detailed = null)}
  />{/if}

<style>
  h2 {
    margin: 6px 2px 0;
  }
</style>
