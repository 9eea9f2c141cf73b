<script lang="ts">
  import '../duel.css';
  import * as v from 'valibot';
  import { parseEntry } from '$lib/games/duel/decks/deck';
  import { DRAFT_OPTIONS, offerAfter } from '$lib/games/duel/draft/offers';
  import { m } from '$lib/paraglide/messages';
  import Page from '$lib/ui/kit/Page.svelte';
  import type { DraftProps } from '../../game-ui';
  import Building from './Building.svelte';
  import Picking from './Picking.svelte';
  import PicksButton from './PicksButton.svelte';
  import { cardsSchema } from './run';

  let { seed, own, other, onchange, onleave, corner }: DraftProps = $props();

  const { picks, isReady } = $derived(own);
  const offer = $derived(offerAfter(seed, picks));
  const deck = $derived(v.is(cardsSchema, own.entry) ? own.entry : picks);
</script>

<div class="duel-screen">
  {#key offer.length > 0}
    <Page title={m.draft_title()} subtitle={other} back={onleave} {corner}>
      {#if offer.length > 0}
        <Picking {offer} {picks} onpick={(id) => onchange({ ...own, picks: [...picks, id] })} />
      {:else}
        <Building {picks} {deck} onchange={isReady ? undefined : (entry) => onchange({ ...own, entry })} />
      {/if}
      {#snippet footer()}
        {#if offer.length > 0}
          <PicksButton {picks} />
        {:else if isReady}
          <p class="grow mid" role="status"><b>{m.draft_you_are_ready()}</b><small>{other}</small></p>
        {:else}
          <button
            class="btn go grow"
            disabled={!parseEntry(DRAFT_OPTIONS, deck).ok}
            onclick={() => onchange({ picks, entry: deck, isReady: true })}
          >
            {m.draft_ready()}
          </button>
        {/if}
      {/snippet}
    </Page>
  {/key}
</div>
