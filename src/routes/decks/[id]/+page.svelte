<script lang="ts">
  import { page } from '$app/state';
  import OwnDeck from '$lib/ui/games/duel/decks/OwnDeck.svelte';
</script>

{#key page.params.id}<OwnDeck id={page.params.id ?? ''} />{/key}
