<script lang="ts">
  import { page } from '$app/state';
  import GroupPage from '$lib/ui/stats/GroupPage.svelte';
</script>

<GroupPage room={page.params.room ?? ''} />
