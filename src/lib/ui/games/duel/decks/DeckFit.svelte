<script lang="ts">
  import { deckProblems, mainDeckSize, without } from '$lib/games/duel/decks/deck';
  import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
  import { fittedDeck } from '$lib/games/duel/decks/starters';
  import { nearestPreset } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '$lib/ui/app/problems';
  import { duelBook } from '../house-rules';
  import { saved } from '$lib/ui/house/saved.svelte';
  import { nameCards, withCardName } from './deck-words';
  import { deckAddress, deckName, library, type Deck } from './library.svelte';

  /** Says why a deck does not fit house rules and what will be played in its place, and leads to the builder. */
  let { deck, options }: { deck: Deck; options: DuelOptions } = $props();
  const [problem] = $derived(deckProblems(options, deck.cards));
  const fitted = $derived(fittedDeck(options, deck.cards));
  const house = $derived(saved.matching(duelBook, options)?.id);

  function build(): void {
    void library.adopt({ name: deckName(deck), preset: nearestPreset(PRESETS, options), house, cards: fitted });
  }
</script>

{#if problem}
  {const [out, added] = $derived([without(deck.cards, fitted), without(fitted, deck.cards)].map(nameCards))}
  <div data-testid="deck-fit">
    <p role="status">{describe(withCardName(problem))} {m.house_deck_fitted({ count: mainDeckSize(fitted) })}</p>
    <details>
      <summary>{m.house_deck_changes()}</summary>
      {#if out}<p>{m.house_deck_out({ cards: out })}</p>{/if}
      {#if added}<p>{m.house_deck_in({ cards: added })}</p>{/if}
    </details>
  </div>
{/if}
{#if house && deck.house === house}<a class="btn sm" href={deckAddress(deck.id)}>{m.house_deck_edit()}</a>
{:else if house}<button class="btn sm" onclick={build}>{m.house_deck_build()}</button>{/if}

<style>
  summary {
    min-height: var(--tap);
    align-content: center;
    font-weight: 700;
    cursor: pointer;
  }
  details p {
    margin-bottom: var(--s1);
    color: var(--muted);
  }
</style>
