<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { CLUBS } from '../history/addresses';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import Page from '../kit/Page.svelte';
  import { clubAddress, eveningAddress } from './addresses';
  import { listClubs } from './club';
  import { ledgers } from './ledgers.svelte';

  /** Leads on to the club that a room's hands count for, or to one of its evenings. */
  let { room, day }: { room: string; day?: string } = $props();

  const found = new Query(async () => {
    const code = room;
    await ledgers.collect();
    return (await listClubs()).find(({ front }) => front.value('room', code))?.id ?? null;
  });

  $effect(() => {
    const id = found.value;
    if (id) void goto(day ? eveningAddress(id, day) : clubAddress(id), { replaceState: true });
  });
</script>

<Page title={m.club_standings()} back={CLUBS}>
  <Reading failed={found.failed} />
  {#if found.value === null}<p class="panel mid">{day ? m.page_missing() : m.club_room_has_none()}</p>{/if}
</Page>
