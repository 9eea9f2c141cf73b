<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import Builder from './Builder.svelte';
  import { newDeckWithId } from './new-deck';
  import { library } from './library.svelte';

  let { id }: { id: string } = $props();
  const deck = $derived(library.all.find((one) => one.id === id) ?? newDeckWithId(id));
  const loading = library.load();
</script>

{#await loading then}
  {#if deck}<Builder {deck} own={deck.plan === undefined ? deck : undefined} />
  {:else}<DeadEnd text={m.deck_missing()} />{/if}
{/await}
