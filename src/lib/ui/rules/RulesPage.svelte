<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import type { RuleBook } from '../house/book';
  import { rulesInUse } from '../house/chosen';
  import { saved } from '../house/saved.svelte';
  import Page from '../kit/Page.svelte';
  import Select from '../kit/Select.svelte';
  import { GAMES } from '../games/registry';
  import RulesBook from './RulesBook.svelte';

  let { book }: { book: RuleBook } = $props();

  const loaded = saved.load();
  const game = $derived(book.id);
  const sets = $derived([
    ...Object.entries(book.presets).map(([value, options]) => ({
      value,
      label: book.presetWords[value].label(),
      options,
    })),
    ...saved.of(book).map(({ id, name, options }) => ({ value: id, label: name, options })),
  ]);
  /** At first, the rules that home would play. */
  let picked = $derived(rulesInUse(game)?.id ?? Object(profile.settings.choices[game]).preset);
  const shown = $derived(sets.find(({ value }) => value === picked) ?? sets[0]);
  let pickedSize = $derived(Object(profile.settings.choices[game]).size);
  const size = $derived(book.sizing?.all.find(({ id }) => id === pickedSize) ?? book.sizing?.of(shown.options));
  const options = $derived((size && book.sizing?.resize(shown.options, size)) ?? shown.options);
</script>

<div class="wide">
  <Page title={m.rules_and_glossary()}>
    <div class="choices">
      <Select
        label={m.rules_game()}
        options={GAMES.map(({ id, name }) => ({ value: id, label: name() }))}
        value={game}
        onchange={(other) => goto(`#/rules/${other}`, { replaceState: true, keepFocus: true })}
      />
      <Select
        label={m.rules()}
        options={sets}
        value={shown.value}
        onchange={(value) => ((picked = value), (pickedSize = null))}
      />
      {#if book.sizing && size}
        <div class="size">
          <Select
            label={m.house_seats()}
            options={book.sizing.all.map(({ id, label }) => ({ value: id, label: label() }))}
            value={size.id}
            onchange={(id) => (pickedSize = id)}
          />
        </div>
      {/if}
    </div>
    {#await loaded then}{#key game}<RulesBook {game} {options} depth={2} />{/key}{/await}
  </Page>
</div>

<style>
  .wide {
    --page-width: 620px;
    height: 100%;
  }
  .size {
    grid-column: 1 / -1;
  }
  .choices {
    display: grid;
    gap: var(--s2);
    grid-template-columns: 2fr 3fr;
  }
</style>
