<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Page from '../kit/Page.svelte';
  import Select from '../kit/Select.svelte';
  import { GAMES } from '../registry';
  import { RULE_SETS } from './rule-sets';
  import RulesBook from './RulesBook.svelte';

  let { game }: { game: string } = $props();

  let picked: string | null = $state(null);
  const { sets, chosen } = $derived(RULE_SETS[game]());
  const shown = $derived(
    sets.find(({ value }) => value === picked) ?? sets.find(({ value }) => value === chosen) ?? sets[0],
  );
</script>

<div class="wide">
  <Page title={m.rules_and_glossary()}>
    <div class="choices">
      <Select
        label={m.rules_game()}
        options={Object.entries(GAMES).map(([value, { name }]) => ({ value, label: name() }))}
        value={game}
        onchange={(other) => goto(`#/rules/${other}`, { replaceState: true, keepFocus: true })}
      />
      <Select label={m.rules()} options={sets} value={shown.value} onchange={(value) => (picked = value)} />
    </div>
    {#key game}<RulesBook {game} options={shown.options} depth={2} />{/key}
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
