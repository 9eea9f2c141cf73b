<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import Play from './Play.svelte';
  import Result from './result/Result.svelte';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const isOver = $derived(view.phase === 'over' && !!live.snapshot.result && !live.holding);
</script>

{#if isOver}
  <Result {live} {view} {chrome} />
{:else}
  {#key live.snapshot.deal}<Play {live} {view} {chrome} />{/key}
{/if}
