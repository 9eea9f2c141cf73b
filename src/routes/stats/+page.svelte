<script lang="ts">
  import StatsPage from '$lib/ui/stats/StatsPage.svelte';
</script>

<StatsPage />
