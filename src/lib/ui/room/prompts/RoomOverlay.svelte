<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { roomAddress } from '../address';
  import { callFromTitle } from '../attention.svelte';
  import LeaveGuard from './LeaveGuard.svelte';
  import { isRoomRoute } from '../leaving';
  import type { LiveRoom } from '../live-room.svelte';
  import Prompts from './Prompts.svelte';

  /** What a room needs of its player, over whichever page is open. */
  let { live }: { live: LiveRoom } = $props();

  const room = $derived(live.snapshot.phase === 'open' ? live.snapshot : null);
  const table = $derived(room?.table);
  const inRoom = $derived(isRoomRoute(page.route.id));

  callFromTitle(() => (live.isMyTurn ? m.room_your_turn() : room?.challenged ? m.room_challenge() : null));
</script>

{#if room && live.open}<Prompts {live} room={live.open} {inRoom} />{/if}
{#if table}
  {#key table}<LeaveGuard {live} {table} />{/key}
  {#if live.isMyTurn && !inRoom}
    <nav aria-label={m.room()}>
      <a class="btn sm go" href={roomAddress(live.code, table.snapshot.matchId)}>{m.room_your_turn()}</a>
    </nav>
  {/if}
{/if}

<style>
  nav {
    position: fixed;
    z-index: 40;
    top: calc(env(safe-area-inset-top) + 6px);
    left: 50%;
    translate: -50%;
  }
</style>
