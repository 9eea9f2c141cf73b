<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { callFromTitle } from './attention.svelte';
  import ChatSheet from './ChatSheet.svelte';
  import LeaveGuard from './LeaveGuard.svelte';
  import type { LiveRoom } from './live-room.svelte';
  import Lobby from './Lobby.svelte';
  import Prompts from './Prompts.svelte';
  import RoomTable from './RoomTable.svelte';
  import Toasts from './Toasts.svelte';
  import { watchTable } from './watch-table';

  const PRELOAD_AFTER = 2000;

  let { live, room, matchId }: { live: LiveRoom; room: OpenRoom; matchId: string | null } = $props();

  const pairSheet = new OnDemand(() => import('../pairing/PairSheet.svelte'));
  // The network may be gone by the time that it is needed, and a page on plain HTTP has no cache to fall back on.
  $effect(() => {
    const timer = setTimeout(() => pairSheet.preload(), PRELOAD_AFTER);
    return () => clearTimeout(timer);
  });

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
<LeaveGuard {live} />
{#if live.pairingOpen}
  <Loaded part={pairSheet}>
    {#snippet children({ default: PairSheet })}<PairSheet {live} onclose={() => (live.pairingOpen = false)} />{/snippet}
  </Loaded>
{/if}
{#if live.chatOpen}<ChatSheet {live} {room} />{/if}
