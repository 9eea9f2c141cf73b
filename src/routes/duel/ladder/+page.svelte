<script lang="ts">
  import Ladder from '$lib/ui/games/duel/Ladder.svelte';
</script>

<Ladder />
