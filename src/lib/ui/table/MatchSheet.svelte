<script lang="ts">
  import type { TableSnapshot } from '$lib/table/table';
  import ScoreSheet from './ScoreSheet.svelte';

  let { snapshot, latest }: { snapshot: TableSnapshot; latest?: number } = $props();
  const ownId = $derived(snapshot.viewer === null ? undefined : snapshot.seats[snapshot.viewer].member.id);
</script>

<ScoreSheet players={snapshot.members} sheet={snapshot.sheet} {ownId} {latest} />
