<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { BoardProps } from '../table/game-screen';
  import Loaded from '../kit/Loaded.svelte';
  import { declarerParts, resultPart } from './parts';
  import Play from './Play.svelte';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  $effect(() => {
    if (view.bid?.seat === view.seat) declarerParts.preload();
    if (view.tricks.length > 1) resultPart.preload();
  });
</script>

{#if view.phase === 'over' && live.snapshot.result && !live.holding}
  <Loaded part={resultPart}>{#snippet children({ default: Result })}<Result {live} {view} {chrome} />{/snippet}</Loaded>
{:else}
  {#key live.snapshot.deal}<Play {live} {view} {chrome} />{/key}
{/if}
