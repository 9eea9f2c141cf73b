<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { BoardProps } from '../table/game-screen';
  import Play from './Play.svelte';
  import Result from './Result.svelte';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();
</script>

{#if view.phase === 'over' && live.snapshot.result && !live.holding}
  <Result {live} {view} {chrome} />
{:else}
  {#key live.snapshot.deal}<Play {live} {view} {chrome} />{/key}
{/if}
