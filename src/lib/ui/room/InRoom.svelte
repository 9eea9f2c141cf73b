<script lang="ts">
  import { goto } from '$app/navigation';
  import type { OpenRoom } from '$lib/room/snapshot';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import KeptResult from '../replay/KeptResult.svelte';
  import { roomAddress } from './address';
  import { keepAwake } from './attention.svelte';
  import ChatButton from './chat/ChatButton.svelte';
  import ChatSheet from './chat/ChatSheet.svelte';
  import { coachFirstHand } from './first-hand.svelte';
  import { fetchAhead } from './fetch-ahead.svelte';
  import type { LiveRoom } from './live-room.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import RoomTable from './RoomTable.svelte';
  import Toasts from './chat/Toasts.svelte';

  let { live, room, matchId }: { live: LiveRoom; room: OpenRoom; matchId: string | null } = $props();

  const pairSheet = new OnDemand(() => import('../pairing/PairSheet.svelte'));
  // The network may be gone by the time that it is needed, and a page on plain HTTP has no cache to fall back on.
  pairSheet.load();

  const table = $derived(room.table);

  keepAwake();
  coachFirstHand(() => room.table);
  fetchAhead(() => room);
</script>

{#if table && matchId !== null}
  {#key table}<RoomTable {live} {room} {table} />{/key}
{:else if live.finished?.[0].matchId === matchId}
  <KeptResult hands={live.finished} onleave={() => goto(roomAddress(live.code), { replaceState: true })}>
    {#snippet corner()}<ChatButton {live} />{/snippet}
  </KeptResult>
{:else}
  <Lobby {live} {room} isMyTurn={live.isMyTurn} />
{/if}
<Toasts {live} {room} atTable={table !== null && matchId !== null} />
{#if live.pairingOpen}
  <Loaded part={pairSheet}>
    {#snippet children({ default: PairSheet })}<PairSheet {live} onclose={() => (live.pairingOpen = false)} />{/snippet}
  </Loaded>
{/if}
{#if live.chatOpen}<ChatSheet {live} {room} />{/if}
