<script lang="ts">
  import type { Entry } from '$lib/records/entry';
  import Icon from '../kit/Icon.svelte';
  import { matchAddress } from './addresses';
  import EntryRow from './EntryRow.svelte';
  import { library } from './library.svelte';
  import type { LoadedHistory } from './game-histories';
  import { Query } from './query.svelte';
  import { verdictOf } from './sheets';
  import { namesOf, rulesName, timeName } from './words';

  /** Hands of one match that follow each other in the list, the latest first. */
  let {
    entries,
    gameHistory,
    ondetails,
  }: { entries: Entry[]; gameHistory: LoadedHistory; ondetails: (entry: Entry) => void } = $props();

  const last = $derived(entries[0]);
  const verdict = new Query(async () =>
    last.endsMatch && last.number > 1 ? verdictOf(await library.history.match(last.profileId, last.matchId)) : null,
  );
</script>

<section class="panel">
  <a class="row" href={matchAddress(last.matchId)} data-testid="history-match">
    <span class="grow">
      <b>
        {rulesName(last, gameHistory)}{#if verdict.value}<span class="gold">&nbsp;· {verdict.value}</span>{/if}
      </b>
      <small class="clip">
        {timeName(last.finishedAt)} · {namesOf(last.players.filter((_, seat) => seat !== last.seat))}
      </small>
    </span>
    <Icon name="next" size={18} />
  </a>
  <ul>
    {#each entries as entry (entry.number)}<EntryRow {entry} {gameHistory} ondetails={() => ondetails(entry)} />{/each}
  </ul>
</section>

<style>
  .panel {
    padding-block: 2px;
  }
  a {
    min-height: 48px;
    padding: var(--s1) 3px var(--s1) 0;
    color: var(--muted);
    text-decoration: none;
  }
  b {
    display: block;
    font-size: var(--t-small);
  }
  ul {
    padding: 0;
  }
</style>
