<script lang="ts">
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Select from '$lib/ui/kit/Select.svelte';
  import DeckFit from './DeckFit.svelte';
  import { deckName, fits, library, presetName, presetOf, rulesNameOf, type Deck } from './library.svelte';
  import { unplayableChoice } from './unplayable';

  interface Props {
    options: unknown;
    // For a deck other than the profile's own choice.
    label?: string;
    deck?: Deck;
    onchoose?: (deck: Deck) => void;
  }
  /** Chooses a deck for checked options: under a preset one of its legal decks, and under house rules any. */
  let {
    options,
    label = m.deck_yours(),
    deck: given,
    onchoose = (deck) => library.choose(deck, rules),
  }: Props = $props();
  const rules = $derived(options as DuelOptions);
  const preset = $derived(presetOf(options));
  const decks = $derived(library.offeredUnder(rules));
  const chosen = $derived(given ?? library.chosenUnder(rules));
  const unplayable = $derived(preset && !given && unplayableChoice(preset));
  void library.load();

  function labelOf(deck: Deck): string {
    const name = preset ? deckName(deck) : `${deckName(deck)} · ${rulesNameOf(deck)}`;
    return fits(deck, rules) ? name : m.house_deck_adjusted({ name });
  }
</script>

<div class="row">
  <span class="label">
    {label}{#if preset}<br />{presetName(preset)}{/if}
  </span>
  <Select
    {label}
    options={decks.map((deck) => ({ value: deck.id, label: labelOf(deck) }))}
    value={chosen.id}
    onchange={(id) => onchoose(decks.find((deck) => deck.id === id) ?? decks[0])}
  />
</div>
{#if unplayable}<p class="bad" role="status">{unplayable.why}</p>{/if}
{#if !preset}<DeckFit deck={chosen} options={rules} />{/if}
