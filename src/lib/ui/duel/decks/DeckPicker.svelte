<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Select from '../../kit/Select.svelte';
  import { deckName, isLegal, library, presetName, presetOf } from './library.svelte';

  /** Chooses among the player's legal decks for these options. */
  let { options }: { options: unknown } = $props();
  const preset = $derived(presetOf(options));
  const decks = $derived(library.all.filter((deck) => deck.preset === preset && isLegal(deck)));
  void library.load();
</script>

{#if preset}
  <div class="row">
    <span class="label">{m.deck_yours()}<br />{presetName(preset)}</span>
    <Select
      label={m.deck_yours()}
      options={decks.map((deck) => ({ value: deck.id, label: deckName(deck) }))}
      value={library.chosen(preset).id}
      onchange={(id) => library.choose(decks.find((deck) => deck.id === id) ?? decks[0])}
    />
  </div>
{/if}
