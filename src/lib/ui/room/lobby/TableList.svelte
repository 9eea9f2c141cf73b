<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import type { StoredMatch } from '$lib/storage/matches';
  import { listed } from '../../app/formats';
  import { nameOf } from '../../app/players';
  import Differences from '../../house/Differences.svelte';
  import { gameName } from '../games';
  import type { LiveRoom } from '../live-room.svelte';
  import { unfinishedIn } from '../open-room';
  import { hasBotSeat } from '../seats';
  import { rulesKey } from '../prompts/shown-rules.svelte';

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  let stored: StoredMatch[] = $state.raw([]);

  const table = $derived(room.table);
  $effect(() => {
    void table;
    void unfinishedIn(live.code).then((matches) => (stored = matches));
  });

  const isFree = $derived(live.me?.status !== 'playing' && !room.starting);
  const resting = $derived(
    stored.filter(
      ({ id }) =>
        id !== live.me?.place?.id && !room.ended.includes(id) && !room.tables.some(({ setup }) => setup.id === id),
    ),
  );
  const enter = (id: string, wantsSeat = false): void =>
    void live.does?.sitting.enter(id, wantsSeat ? { memberId: null } : null);
</script>

{#each room.tables as { setup, watchers } (setup.id)}
  {const people = $derived(setup.members.filter(({ device }) => device !== null))}
  {const isDrafting = $derived(
    room.members.some(({ place }) => place?.id === setup.id && 'draft' in place && place.draft),
  )}
  <section class="panel col table" data-testid="room-table">
    <div>
      <h2>{gameName(setup.game)}</h2>
      <p>{listed(people.map(nameOf))}</p>
      {#if isDrafting}<small>{m.draft_at_table()}</small>{/if}
      {#if watchers.length > 0}<small>{m.room_watchers({ count: watchers.length })}</small>{/if}
    </div>
    {const book = $derived(live.gameOf(setup.game)?.book)}
    {#if book && isFree && rulesKey(setup) !== rulesKey(room.plan.terms)}<Differences
        {book}
        options={setup.options}
      />{/if}
    {#if isFree}
      <div class="row">
        {#if people.some(({ device }) => device === live.self)}
          <button class="btn sm go grow" onclick={() => enter(setup.id)}>{m.room_rejoin()}</button>
        {:else}
          <button class="btn sm" disabled={!!isDrafting} onclick={() => enter(setup.id)}>{m.room_watch()}</button>
          {#if setup.game === room.plan.terms.game && (hasBotSeat(setup) || room.plan.rotates)}
            <button class="btn sm go" onclick={() => enter(setup.id, true)}>
              {hasBotSeat(setup) ? m.room_take_bot_seat() : m.room_rotate_in()}
            </button>
          {/if}
        {/if}
      </div>
    {/if}
  </section>
{/each}
{#each isFree ? resting : [] as match (match.id)}
  <section class="panel row">
    <div class="grow">
      <b>{m.room_unfinished({ game: gameName(match.game), hand: match.hand })}</b>
      <small class="clip">{listed(match.others.filter(Boolean))}</small>
    </div>
    <button class="btn sm gold" onclick={() => enter(match.id)}>{m.resume()}</button>
  </section>
{/each}

<style>
  .table {
    background: linear-gradient(135deg, var(--felt-lo), var(--ink-1) 130%);
    box-shadow: inset 0 0 0 1px #d9ae5566;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  .table .btn {
    flex: 1 1 auto;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
