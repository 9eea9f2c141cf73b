<script lang="ts">
  import { bySegment } from '$lib/analysis/tallies';
  import { m } from '$lib/paraglide/messages';
  import { levelName, nameOf } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import { alreadyReported } from '../app/store.svelte';
  import BackupBar from '../backup/BackupBar.svelte';
  import Keeping from '../backup/Keeping.svelte';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import { PAGE, browsing, place } from './browsing.svelte';
  import DamageNotice from './DamageNotice.svelte';
  import EntryList from './EntryList.svelte';
  import { listsFor, personIn, segmentsFor } from './filter';
  import FilterSheet from './FilterSheet.svelte';
  import HistoryMenu from './HistoryMenu.svelte';
  import { library } from './library.svelte';
  import { loadGameHistories } from './game-histories';
  import { Query } from './query.svelte';
  import Reading from './Reading.svelte';
  import Summary from './Summary.svelte';
  import UndoBar from './UndoBar.svelte';
  import { gameName } from './words';
  import { GAME_IDS } from '$lib/games/registry';

  let showing: 'filter' | 'menu' | null = $state(null);
  if (place.opened === null) place.length = PAGE;

  const shelf = new Query(async () => {
    const [profileId, filter] = [profile.id, { ...browsing.filter }];
    const history = await library.open();
    const segments = bySegment(await history.tallies(profileId, 'sums'));
    const lists = listsFor(filter, segments);
    if (place.lists !== lists.join()) Object.assign(place, { lists: lists.join(), length: PAGE });
    const [entries, gameHistories] = await Promise.all([
      history.page(profileId, lists, place.length),
      loadGameHistories(GAME_IDS.filter((game) => segments.some((segment) => segment.game === game))),
    ]);
    const hasMore = entries.length === place.length;
    return { filter, segments, lists, entries, gameHistories, hasMore, damaged: await history.countDamaged(profileId) };
  });

  async function showMore(): Promise<void> {
    const before = shelf.value;
    if (!before) return;
    const more = await library.history
      .page(profile.id, before.lists, PAGE, before.entries.at(-1))
      .catch(alreadyReported);
    if (!more || shelf.value !== before) return;
    shelf.value = { ...before, entries: [...before.entries, ...more], hasMore: more.length === PAGE };
    place.length += more.length;
  }

  const filterName = $derived.by(() => {
    if (!shelf.value) return null;
    const { filter, entries } = shelf.value;
    const friend = entries[0]?.players.find(({ id }) => id === personIn(filter));
    if (personIn(filter) !== null) return friend ? nameOf(friend) : m.history_opponent();
    if (filter.opponent !== null) return levelName(filter.opponent.slice('level/'.length));
    return { all: null, bots: m.history_bots(), people: m.history_people() }[filter.company];
  });
</script>

<Page title={m.history()} subtitle={profile.name || undefined}>
  {#snippet corner()}
    <div class="corner">
      <IconButton icon="search" label={m.history_filter()} onclick={() => (showing = 'filter')} />
      <IconButton icon="menu" label={m.menu()} onclick={() => (showing = 'menu')} />
    </div>
  {/snippet}
  <Choice
    hideLabel
    label={m.history_game()}
    options={[null, ...GAME_IDS].map((value) => ({
      value,
      label: value ? gameName(value) : m.history_all(),
    }))}
    value={browsing.filter.game}
    onchange={(game) => (browsing.filter.game = game)}
  />
  <Reading failed={shelf.failed} />
  {#if shelf.value}
    {const { filter, segments, entries, gameHistories, hasMore, damaged } = $derived(shelf.value)}
    {#if damaged > 0}<DamageNotice count={damaged} />{/if}
    {#if filterName}
      <button class="btn sm" onclick={() => Object.assign(browsing.filter, { company: 'all', opponent: null })}>
        <span class="clip">{m.history_filtered({ name: filterName })}</span><Icon name="close" size={16} />
      </button>
    {/if}
    {#if entries.length > 0 && personIn(filter) === null}<Summary
        segments={segmentsFor(filter, segments)}
        {gameHistories}
      />{/if}
    {#if segments.length > 0}<Keeping asReminder />{/if}
    <EntryList {entries} {gameHistories} />
    {#if entries.length === 0}
      <div class="empty col mid muted">
        <Icon name="clock" size={44} />
        <p>{segments.length === 0 ? m.history_empty() : m.history_no_match()}</p>
      </div>
    {:else if hasMore}
      <button class="btn sm" onclick={showMore}>{m.history_earlier()}</button>
    {/if}
  {/if}
  {#snippet footer()}<div class="col grow"><UndoBar /><BackupBar /></div>{/snippet}
</Page>

{#if showing === 'filter'}
  <FilterSheet segments={shelf.value?.segments ?? []} onclose={() => (showing = null)} />
{:else if showing === 'menu'}
  <HistoryMenu hasGames={Boolean(shelf.value?.segments.length)} onclose={() => (showing = null)} />
{/if}

<style>
  /* The second button reaches into the title's column, which keeps the title in the middle. */
  .corner {
    display: flex;
    margin-left: calc(-1 * var(--tap));
  }
  .empty {
    gap: var(--s3);
    align-items: center;
    margin: auto;
    padding: var(--s5);
  }
</style>
