<script lang="ts">
  import FreeDuelPage from '$lib/ui/games/duel/free/FreeDuelPage.svelte';
</script>

<FreeDuelPage />
