<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { library } from './library.svelte';
  import ProgressBar from './ProgressBar.svelte';

  /** What a screen shows while the store is slow, or has failed. */
  let { failed }: { failed: boolean } = $props();
</script>

{#if library.filing !== null}
  <div class="panel"><ProgressBar label={m.history_filing()} share={library.filing} /></div>
{:else if failed}
  <p class="panel bad" role="alert">{m.history_unreadable()}</p>
{/if}
