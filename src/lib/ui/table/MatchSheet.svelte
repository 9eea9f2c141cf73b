<script lang="ts">
  import type { TableSnapshot } from '$lib/table/table';
  import { isOwnSeat } from './live-table.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  let { snapshot, latest }: { snapshot: TableSnapshot; latest?: number } = $props();
  const ownId = $derived(snapshot.seats.find((_, seat) => isOwnSeat(snapshot, seat))?.member.id);
</script>

<ScoreSheet players={snapshot.members} sheet={snapshot.sheet} {ownId} {latest} />
