<script lang="ts">
  import { seededRandom, shuffled } from '$lib/core/random';
  import { isFusion, type Card } from '$lib/games/duel/card';
  import { cardsOf } from '$lib/games/duel/decks/deck';
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import CardGrid from './CardGrid.svelte';

  let { options, cards, onclose }: { options: DuelOptions; cards: readonly string[]; onclose: () => void } = $props();
  const random = seededRandom(Date.now());
  const shuffle = (): Card[] =>
    shuffled(
      cardsOf(cards).filter((card) => !isFusion(card)),
      random,
    );

  let pile = $state.raw(shuffle());
  let draws = $state(0);
  const hand = $derived(pile.slice(0, options.openingHand + draws));
  const left = $derived(pile.length - hand.length);

  function dealAgain(): void {
    pile = shuffle();
    draws = 0;
  }
</script>

<Sheet title={m.deck_sample_hand()} {onclose}>
  <CardGrid cards={hand} />
  <small class="mid" role="status" {@attach (line) => void (draws > 0 && line.scrollIntoView({ block: 'nearest' }))}>
    {m.deck_hand_state({ hand: hand.length, left })}
  </small>
  {#snippet footer()}
    <!-- Not as `.btn`, which drops a quick second tap. -->
    <button class="opt" onclick={dealAgain}>{m.deck_new_hand()}</button>
    <button class="opt" disabled={left === 0} onclick={() => draws++}>{m.deck_draw()}</button>
  {/snippet}
</Sheet>
