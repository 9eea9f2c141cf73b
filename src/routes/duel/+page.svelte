<script lang="ts">
  import Hub from '$lib/ui/games/duel/hub/Hub.svelte';
</script>

<Hub />
