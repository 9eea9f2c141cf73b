<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import NotLoaded from '$lib/ui/kit/NotLoaded.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import Play from './Play.svelte';
  import { rest } from './rest';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const FIRST_LOOK_MS = 1500;

  const roomy = new MediaQuery('(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 560px)');
  const isOver = $derived(view.phase === 'over' && !!live.snapshot.result && !live.holding);
  // Among friends the network may not stay, and a draft or a seat that is out needs more than an auction does.
  const needsRest = $derived(
    !live.isSolo ||
      view.phase === 'draft' ||
      view.out.length > 0 ||
      view.declarer !== null ||
      view.calls.some(({ seat }) => seat === view.seat),
  );
  const later = $derived(needsRest ? rest.module : rest.ifLoaded);

  // Otherwise it comes while the player looks over their first hand.
  $effect(() => {
    if (!live.myTurn || rest.ifLoaded) return undefined;
    const timer = setTimeout(() => rest.load(), FIRST_LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isOver && later}
  <later.Result {live} {view} {chrome} />
{:else}
  {#key live.snapshot.deal}<Play {live} {view} {chrome} {later} roomy={roomy.current} />{/key}
{/if}
{#if rest.failed}<NotLoaded />{/if}
