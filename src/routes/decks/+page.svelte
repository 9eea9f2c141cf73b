<script lang="ts">
  import DeckShelf from '$lib/ui/games/duel/decks/DeckShelf.svelte';
</script>

<DeckShelf />
