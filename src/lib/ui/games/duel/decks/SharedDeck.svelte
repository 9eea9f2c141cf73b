<script lang="ts">
  import { parseDeckCode } from '$lib/games/duel/decks/deck-link';
  import { describe } from '$lib/ui/app/problems';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import Builder from './Builder.svelte';

  let { code }: { code: string } = $props();
  const parsed = $derived(parseDeckCode(code));
</script>

{#if parsed.ok}<Builder deck={parsed.value} />{:else}<DeadEnd text={describe(parsed.problem)} />{/if}
