<script lang="ts">
  import { Lag, Stages } from '../kit/stages.svelte';
  import type { LiveTable } from './live-table.svelte';

  let { live }: { live: Pick<LiveTable, 'spoken'> } = $props();
  // What a live region holds when it appears is not read out.
  const stages = new Stages(1);
  const lines = new Lag(() => (stages.reached > 0 ? live.spoken : []));
</script>

<!-- Lines are added and not replaced, so that a screen reader skips none, and says the same one twice. -->
<div class="unseen" role="log" aria-live="polite" data-testid="spoken">
  {#each lines.current as line (line)}<p>{line.text}</p>{/each}
</div>
