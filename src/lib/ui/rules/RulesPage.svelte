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
      <Select label={m.rules()} options={sets} value={shown.value} onchange={(value) => (picked = value)} />
    </div>
    {#await loaded then}{#key game}<RulesBook {game} options={shown.options} depth={2} />{/key}{/await}
  </Page>
</div>

<style>
  .wide {
    --page-width: 620px;
    height: 100%;
  }
  .choices {
    display: grid;
    gap: var(--s2);
    grid-template-columns: 2fr 3fr;
  }
</style>
