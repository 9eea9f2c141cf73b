<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import Loaded from '$lib/ui/kit/Loaded.svelte';
  import { Lag } from '$lib/ui/kit/stages.svelte';
  import { declarerParts, resultPart } from '../parts';
  import Play from './Play.svelte';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const isOver = $derived(view.phase === 'over' && !!live.snapshot.result && !live.holding);
  const isCleared = new Lag(() => isOver);

  $effect(() => {
    if (view.bid?.seat === view.seat) declarerParts.preload();
    if (view.tricks.length > 1) resultPart.preload();
  });
</script>

{#if !isOver}
  {#key live.snapshot.deal}<Play {live} {view} {chrome} />{/key}
{:else if isCleared.current}
  <Loaded part={resultPart}>{#snippet children({ default: Result })}<Result {live} {view} {chrome} />{/snippet}</Loaded>
{/if}
