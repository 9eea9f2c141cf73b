<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import type { Table } from '$lib/table/table';
  import Confirm from '../../kit/Confirm.svelte';
  import { isGoingBack, topDialog } from '../../kit/modal.svelte';
  import { closesRoom, costOfLeaving } from '../leaving';
  import type { LiveRoom } from '../live-room.svelte';
  import { watchTable } from '../watch-table';

  /** Asks before any page takes a player out of a running match. The back button asks once, so that it never traps. */
  let { live, table }: { live: LiveRoom; table: Table } = $props();
  let hasGoneBack = false;

  const watched = $derived(watchTable(table));
  const isInvite = $derived(/^#\/(join|room)\b/.test(live.leavingFor ?? ''));

  beforeNavigate((navigation) => {
    const { to } = navigation;
    if (live.hasAgreedToLeave || live.me?.place?.role !== 'playing' || !to || navigation.willUnload) return;
    if (!closesRoom(live.code, to.route.id, to.url.hash)) return;
    if (isGoingBack(navigation)) {
      if (topDialog()) return;
      live.hasAgreedToLeave = hasGoneBack;
      if (hasGoneBack) return;
      hasGoneBack = true;
    }
    navigation.cancel();
    live.leavingFor = to.url.hash || '#/';
  });

  function leave(address: string): void {
    live.hasAgreedToLeave = true;
    void goto(address);
  }
</script>

{#if live.leavingFor}
  {const address = $derived(live.leavingFor)}
  <Confirm
    action={m.room_leave()}
    text={`${isInvite ? m.room_leave_for_invite() : ''} ${costOfLeaving(watched.snapshot)}`.trim()}
    onconfirm={() => leave(address)}
    onclose={() => (live.leavingFor = null)}
  />
{/if}
