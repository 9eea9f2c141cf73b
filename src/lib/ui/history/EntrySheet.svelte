<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Entry } from '$lib/records/entry';
  import { sharedRecord } from '$lib/records/shared-game';
  import { keyOf } from '$lib/storage/history';
  import { nameOf } from '../app/players';
  import Differences from '../house/Differences.svelte';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import ChallengeItem from '../practice/sets/ChallengeItem.svelte';
  import ShareGame from '../replay/ShareGame.svelte';
  import { replayAddress } from './addresses';
  import { library } from './library.svelte';
  import type { LoadedHistory } from './game-histories';
  import { Query } from './query.svelte';
  import { removal } from './removal.svelte';
  import { fullDateName, helpIn, resultAt, rulesName, timeName } from './words';

  let { entry, gameHistory, onclose }: { entry: Entry; gameHistory: LoadedHistory; onclose: () => void } = $props();

  const stored = new Query(async () => {
    const found = await library.history.hand(keyOf(entry));
    if (found === 'damaged') library.changed();
    return found;
  });

  const { book } = $derived(gameHistory);

  function remove(): void {
    void removal.remove([entry]);
    onclose();
  }
</script>

<Sheet title={gameHistory.title(entry)} {onclose}>
  <p class="muted">
    {fullDateName(entry.finishedAt)}
    {timeName(entry.finishedAt)} · {[rulesName(entry, gameHistory), gameHistory.detail(entry), ...helpIn(entry)].join(
      ' · ',
    )}
  </p>
  <ul class="row">
    {#each entry.players as player, seat (seat)}
      {const { text, tone } = $derived(resultAt(entry, seat, gameHistory))}
      <li class="grow col mid">
        <Avatar id={player.avatar} size={36} />
        <small class="clip">{seat === entry.seat ? m.you() : nameOf(player)}</small>
        <b class={tone}>{text}</b>
      </li>
    {/each}
  </ul>
  {#if stored.value === 'damaged'}
    <p class="bad" role="alert">{m.problem_shared_damaged()}</p>
  {:else if stored.value}
    <a class="btn go" href={replayAddress(entry)}><Icon name="play" size={16} />{m.replay()}</a>
    <div class="list">
      {#if gameHistory.scored}<ChallengeItem entries={[entry]} />{/if}
      <ShareGame record={sharedRecord(stored.value.hand.record, entry.players, entry.seat)} time={entry.finishedAt} />
      <button class="item bad" onclick={remove}><Icon name="trash" />{m.history_delete()}</button>
    </div>
  {/if}
  {#if entry.rules}<Differences {book} options={entry.rules} isPlayed />{/if}
</Sheet>

<style>
  ul {
    gap: var(--s1);
    padding: 0;
  }
  li {
    gap: 3px;
    align-items: center;
  }
  small {
    max-width: 100%;
  }
</style>
