<script lang="ts">
  import DraftPage from '$lib/ui/games/duel/draft/DraftPage.svelte';
</script>

<DraftPage />
