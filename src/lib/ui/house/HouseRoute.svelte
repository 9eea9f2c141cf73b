<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { loadRuleBooks } from './books';
  import { parseRulesLink } from './link';
  import RulesShelf from './RulesShelf.svelte';
  import { saved } from './saved.svelte';
  import SharedRules from './SharedRules.svelte';

  /** A game's id, or `shared/` and a code. */
  let { path }: { path: string } = $props();
  const [place, code = ''] = $derived(path.split('/'));
  // In the markup, it would start again with every change to the profile, and draw the page anew.
  const loading = Promise.all([loadRuleBooks(), saved.load()]);
</script>

{#await loading then [books]}
  {const book = $derived(place ? books.find(({ id }) => id === place) : books[0])}
  {#if place === 'shared'}
    {const parsed = $derived(parseRulesLink(code, books))}
    {#if parsed.ok}<SharedRules rules={parsed.value} />
    {:else}<DeadEnd text="{m.house_link_refused()} {describe(parsed.problem)}" />{/if}
  {:else if book}
    {#key book}<RulesShelf {book} {books} />{/key}
  {:else}
    <DeadEnd text={m.page_missing()} />
  {/if}
{:catch}
  <DeadEnd text={m.page_failed()} />
{/await}
