<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Confirm from '../kit/Confirm.svelte';
  import { isGoingBack, topDialog } from '../kit/modal.svelte';
  import { CHALLENGE_GAME } from './games';
  import type { LiveRoom } from './live-room.svelte';
  import { leavesRoom } from './session.svelte';

  /** Asks before the back button takes a player out of a running match. It asks once, so that it never traps. */
  let { live }: { live: LiveRoom } = $props();
  let askedAbout: string | null = null;
  let game: string | null = $state(null);

  beforeNavigate((navigation) => {
    const place = live.me?.place;
    if (place?.role !== 'playing' || place.id === askedAbout || topDialog()) return;
    if (!isGoingBack(navigation) || !leavesRoom(navigation.to?.route.id)) return;
    navigation.cancel();
    askedAbout = place.id;
    game = place.setup.game;
  });
</script>

{#if game}
  <Confirm
    action={m.room_leave()}
    text={game === CHALLENGE_GAME ? m.room_leave_duel_text() : m.room_leave_table_text()}
    onconfirm={() => goto('#/')}
    onclose={() => (game = null)}
  />
{/if}
