<script lang="ts">
  import Ladder from '$lib/ui/duel/Ladder.svelte';
</script>

<Ladder />
