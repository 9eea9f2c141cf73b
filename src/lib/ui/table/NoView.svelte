<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { TableSnapshot } from '$lib/table/table';
  import { gameUi } from '../games/registry';
  import MatchSheet from './MatchSheet.svelte';

  /** A match among friends that no host is showing: all that this device knows of it, and a way out. */
  let { snapshot, onleave }: { snapshot: TableSnapshot; onleave: () => void } = $props();
</script>

<section class="col" data-testid="no-view">
  <h1 class="mid">{gameUi(snapshot.game).name()}</h1>
  <p class="mid muted">{m.table_no_view()}</p>
  <button class="btn" onclick={onleave}>{m.leave_table()}</button>
  {#if snapshot.sheet.length > 0}<div class="panel"><MatchSheet {snapshot} latest={3} /></div>{/if}
</section>

<style>
  /* Under the notice that says who is awaited, and above the sheet that may take its place. */
  section {
    gap: var(--s3);
    max-width: 480px;
    height: calc(100% - 56px);
    margin: auto;
    padding: 120px var(--s3) var(--s4);
    overflow-y: auto;
  }
  :global(main:has(> .sheet)) > section {
    padding-top: 0;
  }
</style>
