<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { StoredMatch } from '$lib/storage/matches';

  import { dateLocale, listed, withoutBidiControls } from '../app/formats';
  import { alreadyReported, shelves } from '../app/store.svelte';

  import IconButton from '../kit/IconButton.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import { gameUi } from '../games/registry';

  let { matches, onchange }: { matches: StoredMatch[]; onchange: () => void } = $props();

  const SHOWN_AT_FIRST = 2;

  let showAll = $state(false);
  let doomed: StoredMatch | null = $state.raw(null);

  function discard(id: string): void {
    void shelves.matches.remove(id).catch(alreadyReported).then(onchange);
  }

  function whenSaved({ savedAt }: StoredMatch): string {
    const isToday = new Date(savedAt).toDateString() === new Date().toDateString();
    return new Date(savedAt).toLocaleString(
      dateLocale(),
      isToday ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
    );
  }

  function companyOf({ others }: StoredMatch): string {
    return others.length === 0
      ? m.against_bots()
      : listed(others.map(withoutBidiControls).filter(Boolean)) || m.with_friends();
  }
</script>

{#each showAll ? matches : matches.slice(0, SHOWN_AT_FIRST) as match (match.id)}
  <div class="panel row" data-testid="unfinished">
    <IconButton icon="trash" label={m.discard_match()} onclick={() => (doomed = match)} />
    <div class="grow">
      <b>{gameUi(match.game).name()} · {match.length === null ? match.hand : `${match.hand}/${match.length}`}</b>
      <small><span>{whenSaved(match)}</span><span class="clip">{companyOf(match)}</span></small>
    </div>
    <a class="btn sm gold" href={match.address}>{m.resume()}</a>
  </div>
{/each}
{#if matches.length > SHOWN_AT_FIRST && !showAll}
  <button class="btn sm" onclick={() => (showAll = true)}>
    {m.show_more({ count: matches.length - SHOWN_AT_FIRST })}
  </button>
{/if}

{#if doomed}
  {const { id } = $derived(doomed)}
  <Confirm
    action={m.discard_match()}
    text={m.discard_match_text()}
    onconfirm={() => discard(id)}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  .panel {
    gap: var(--s1);
    padding: var(--s2) 10px var(--s2) var(--s1);
    box-shadow: inset 0 0 0 1.5px var(--gold-lo);
  }
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s2);
  }
</style>
