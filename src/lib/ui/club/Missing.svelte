<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';

  /** What a page shows while its query has failed, or has found nothing. */
  let { read }: { read: Pick<Query<unknown>, 'value' | 'failed'> } = $props();
</script>

<Reading failed={read.failed} />
{#if read.value === null}<p class="panel mid">{m.page_missing()}</p>{/if}
