<script lang="ts">
  import { goto } from '$app/navigation';
  import { LONGEST_DECK_NAME } from '$lib/games/duel/decks/deck-link';
  import { PRESETS, type Preset } from '$lib/games/duel/options';
  import { nearestPreset } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { duelBook } from '../house-rules';
  import { saved } from '$lib/ui/house/saved.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Confirm from '$lib/ui/kit/Confirm.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { PRESET_WORDS } from '../choices';
  import { deckName, library, type Deck } from './library.svelte';

  let { deck, onclose }: { deck: Deck; onclose: () => void } = $props();
  let deleting = $state(false);

  function buildFor(rules: string): void {
    const house = saved.withId(rules);
    const preset = house ? nearestPreset(PRESETS, house.options) : (rules as Preset);
    void library.save({ ...deck, preset, house: house?.id });
  }

  async function remove(): Promise<void> {
    const { id } = deck;
    await goto('#/decks', { replaceState: true });
    await library.remove(id);
  }
</script>

{#if deleting}
  <Confirm action={m.deck_delete()} text={m.deck_delete_text({ name: deckName(deck) })} onconfirm={remove} {onclose} />
{:else}
  <Sheet title={m.deck_details()} {onclose}>
    <label class="col">
      <span class="label">{m.deck_name()}</span>
      <input
        class="field"
        maxlength={LONGEST_DECK_NAME}
        placeholder={m.deck_unnamed()}
        bind:value={() => deck.name, (name) => library.save({ ...deck, name })}
        onkeydown={({ key }) => key === 'Enter' && setTimeout(onclose)}
      />
    </label>
    <Choice
      label={m.rules()}
      options={[
        ...PRESET_WORDS.map(({ value, label }) => ({ value, label: label() })),
        ...saved.of(duelBook).map(({ id, name }) => ({ value: id, label: name, wide: true })),
      ]}
      value={saved.withId(deck.house)?.id ?? deck.preset}
      onchange={buildFor}
    />
    <div class="list">
      <button class="item" onclick={() => library.adopt(deck)}><Icon name="copy" />{m.deck_duplicate()}</button>
      <button class="item" onclick={() => (deleting = true)}><Icon name="trash" />{m.deck_delete()}</button>
    </div>
  </Sheet>
{/if}
