<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { BOOKS, bookOf } from '$lib/ui/house/books';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import RulesPage from '$lib/ui/rules/RulesPage.svelte';

  const book = $derived(bookOf(page.params.game?.toLowerCase() ?? BOOKS[0].id));
</script>

{#if book}<RulesPage {book} />{:else}<DeadEnd text={m.page_missing()} />{/if}
