<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import { GAMES } from '$lib/ui/registry';
  import RulesPage from '$lib/ui/rules/RulesPage.svelte';

  const game = $derived(page.params.game?.toLowerCase() ?? Object.keys(GAMES)[0]);
</script>

{#if Object.hasOwn(GAMES, game)}<RulesPage {game} />{:else}<DeadEnd text={m.page_missing()} />{/if}
