<script lang="ts">
  import { page } from '$app/state';
  import { PUZZLES } from '$lib/games/duel/puzzles/puzzles';
  import { m } from '$lib/paraglide/messages';
  import PuzzleList from '$lib/ui/games/duel/puzzles/PuzzleList.svelte';
  import PuzzlePage from '$lib/ui/games/duel/puzzles/PuzzlePage.svelte';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';

  const id = $derived(page.params.puzzle);
  const puzzle = $derived(PUZZLES.find((one) => one.id === id));
</script>

{#if puzzle}
  {#key id}<PuzzlePage {puzzle} />{/key}
{:else if id === undefined}
  <PuzzleList />
{:else}
  <DeadEnd text={m.page_missing()} />
{/if}
