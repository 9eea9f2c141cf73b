<script lang="ts">
  import NetworkPage from '$lib/ui/room/NetworkPage.svelte';
</script>

<NetworkPage />
