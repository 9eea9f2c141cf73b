<script lang="ts">
  import GroupsPage from '$lib/ui/stats/GroupsPage.svelte';
</script>

<GroupsPage />
