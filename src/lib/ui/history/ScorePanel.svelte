<script lang="ts">
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import type { Scores } from './sheets';

  /** Scrolls sideways when there are more players than fit. */
  let { title, scores, ownId }: { title: string; scores: Scores; ownId: string | undefined } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="panel col" aria-label={title} tabindex={scores.players.length > 5 ? 0 : undefined}>
  <h2 class="label">{title}</h2>
  <div style:min-width="{scores.players.length * 2 + 2.5}rem"><ScoreSheet {...scores} {ownId} /></div>
</section>

<style>
  section {
    overflow-x: auto;
  }
</style>
