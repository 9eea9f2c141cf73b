<script lang="ts">
  import JoinPage from '$lib/ui/pairing/JoinPage.svelte';
</script>

<JoinPage />
