<script lang="ts">
  import { HAND, placeAt, slotAt, zoneAt, type Place } from '$lib/games/duel/moves';
  import { cardIn } from '$lib/games/duel/pool';
  import CardDialog from '../card/CardDialog.svelte';
  import CardActions from './docks/CardActions.svelte';
  import type { Controls } from './controls.svelte';
  import { seenAt } from './seen';

  let { controls, place, id }: { controls: Controls; place: Place; id: string } = $props();
  const { view } = $derived(controls);
  const seen = $derived(seenAt(view, place)?.card?.id === id ? seenAt(view, place) : null);
  const onturn = (slot: number): void => controls.open(placeAt(controls.near, HAND, slot));
  const pages = $derived(
    seen && zoneAt(place) === HAND ? { at: slotAt(place), count: view.hand.length, onturn } : undefined,
  );
</script>

<CardDialog card={cardIn(view, id)} stats={seen?.monster?.face} {pages} onclose={() => (controls.opened = null)}>
  {#if seen}<CardActions {controls} {seen} />{/if}
</CardDialog>
