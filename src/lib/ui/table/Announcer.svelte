<script lang="ts">
  import { Stages } from '../kit/stages.svelte';
  import type { LiveTable } from './live-table.svelte';

  let { live }: { live: Pick<LiveTable, 'spoken'> } = $props();
  // What a live region holds when it appears is not read out.
  const stages = new Stages(2);
</script>

<!-- Lines are added and not replaced, so that a screen reader skips none, and says the same one twice. -->
<div class="unseen" role="log" aria-live="polite" data-testid="spoken">
  {#each stages.reached < 2 ? [] : live.spoken as line (line)}<p>{line.text}</p>{/each}
</div>
