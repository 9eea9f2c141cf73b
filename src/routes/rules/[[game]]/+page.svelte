<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { loadRuleBooks } from '$lib/ui/house/books';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import Loaded from '$lib/ui/kit/Loaded.svelte';
  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';
  import RulesPage from '$lib/ui/rules/RulesPage.svelte';

  const ruleBooks = new OnDemand(loadRuleBooks);
  const game = $derived(page.params.game?.toLowerCase());
</script>

<Loaded part={ruleBooks}>
  {#snippet children(books)}
    {const book = $derived(game === undefined ? books[0] : books.find(({ id }) => id === game))}
    {#if book}<RulesPage {book} />{:else}<DeadEnd text={m.page_missing()} />{/if}
  {/snippet}
</Loaded>
