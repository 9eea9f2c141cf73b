<script lang="ts">
  import DeckShelf from '$lib/ui/duel/decks/DeckShelf.svelte';
</script>

<DeckShelf />
