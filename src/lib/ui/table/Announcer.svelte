<script lang="ts">
  import { onMount } from 'svelte';
  import type { LiveTable } from './live-table.svelte';

  let { live }: { live: Pick<LiveTable, 'spoken'> } = $props();

  const NOTICED_AFTER = 100;

  // What a live region holds when it appears is not read out.
  let hasAppeared = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (hasAppeared = true), NOTICED_AFTER);
    return () => clearTimeout(timer);
  });
</script>

<!-- Lines are added and not replaced, so that a screen reader skips none, and says the same one twice. -->
<div class="unseen" role="log" aria-live="polite" data-testid="spoken">
  {#each hasAppeared ? live.spoken : [] as line (line)}<p>{line.text}</p>{/each}
</div>
