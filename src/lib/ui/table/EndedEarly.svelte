<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { TableSnapshot } from '$lib/table/table';
  import MatchSheet from './MatchSheet.svelte';

  /** A match that was ended in mid-game. */
  let { snapshot, children }: { snapshot: TableSnapshot; children: Snippet } = $props();
</script>

<section class="col lone">
  <h1 class="mid">{m.match_is_over()}</h1>
  {#if snapshot.ended === 'discarded'}<p class="mid">{m.match_discarded()}</p>{/if}
  {#if snapshot.sheet.length > 0}<div class="panel"><MatchSheet {snapshot} /></div>{/if}
  {@render children()}
</section>
