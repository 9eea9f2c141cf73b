<script lang="ts">
  import ConnectionTestPage from '$lib/ui/network/ConnectionTestPage.svelte';
</script>

<ConnectionTestPage />
