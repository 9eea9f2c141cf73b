<script lang="ts">
  import NetworkPage from '$lib/ui/network/NetworkPage.svelte';
</script>

<NetworkPage />
