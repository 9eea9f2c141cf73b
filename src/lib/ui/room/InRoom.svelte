<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { callFromTitle } from './attention.svelte';
  import ChatSheet from './ChatSheet.svelte';
  import type { LiveRoom } from './live-room.svelte';
  import Lobby from './Lobby.svelte';
  import Prompts from './Prompts.svelte';
  import RoomTable from './RoomTable.svelte';
  import Toasts from './Toasts.svelte';
  import { watchTable } from './watch-table';

  let { live, room, matchId }: { live: LiveRoom; room: OpenRoom; matchId: string | null } = $props();

  const table = $derived(room.table);
  const watched = $derived(table && watchTable(table));
  const isMyTurn = $derived.by(() => {
    const { state, view, pending } = watched?.snapshot ?? {};
    return state === 'playing' && Boolean(view?.legal.length) && pending?.length === 0;
  });

  callFromTitle(() => (isMyTurn ? m.room_your_turn() : room.challenged ? m.room_challenge() : null));
</script>

{#if table && matchId !== null}
  {#key table}<RoomTable {live} {room} {table} />{/key}
{:else}
  <Lobby {live} {room} {isMyTurn} />
{/if}
<Toasts {live} {room} atTable={table !== null && matchId !== null} />
<Prompts {live} {room} />
{#if live.chatOpen}<ChatSheet {live} {room} />{/if}
