<script lang="ts">
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Select from '../../kit/Select.svelte';
  import DeckFit from './DeckFit.svelte';
  import { deckName, fits, library, presetName, presetOf, rulesNameOf, type Deck } from './library.svelte';

  /** Chooses a deck for checked options: under a preset one of its legal decks, and under house rules any. */
  let { options }: { options: unknown } = $props();
  const rules = $derived(options as DuelOptions);
  const preset = $derived(presetOf(options));
  const decks = $derived(library.all.filter((deck) => !preset || (deck.preset === preset && fits(deck, rules))));
  const chosen = $derived(library.chosenUnder(rules));
  void library.load();

  function labelOf(deck: Deck): string {
    const label = preset ? deckName(deck) : `${deckName(deck)} · ${rulesNameOf(deck)}`;
    return fits(deck, rules) ? label : m.house_deck_adjusted({ name: label });
  }
</script>

<div class="row">
  <span class="label">
    {m.deck_yours()}{#if preset}<br />{presetName(preset)}{/if}
  </span>
  <Select
    label={m.deck_yours()}
    options={decks.map((deck) => ({ value: deck.id, label: labelOf(deck) }))}
    value={chosen.id}
    onchange={(id) => library.choose(decks.find((deck) => deck.id === id) ?? decks[0], rules)}
  />
</div>
{#if !preset}<DeckFit deck={chosen} options={rules} />{/if}
