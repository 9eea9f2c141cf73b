<script lang="ts">
  import { page } from '$app/state';
  import SharedDeck from '$lib/ui/games/duel/decks/SharedDeck.svelte';
</script>

<SharedDeck code={page.params.code ?? ''} />
