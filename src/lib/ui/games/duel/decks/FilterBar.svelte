<script lang="ts">
  import { KINDS } from '$lib/games/duel/effects/selector';
  import { m } from '$lib/paraglide/messages';
  import Select from '$lib/ui/kit/Select.svelte';
  import { KIND_NAMES } from '../card/selector-words';
  import type { Filters } from './filters';

  let { filters = $bindable() }: { filters: Filters } = $props();
  const TIERS = ['1–4', '5–6', '7+'];
</script>

<div class="col">
  <input
    class="field"
    type="search"
    aria-label={m.deck_search()}
    placeholder={m.deck_search_hint()}
    maxlength="60"
    bind:value={filters.query}
    {@attach (input) => input.focus()}
  />
  <div class="row">
    <Select
      label={m.deck_kind()}
      options={[
        { value: null, label: m.deck_any_kind() },
        ...KINDS.map((value) => ({ value, label: KIND_NAMES[value]() })),
      ]}
      value={filters.kind}
      onchange={(kind) => (filters.kind = kind)}
    />
    <Select
      label={m.deck_level()}
      options={[
        { value: null, label: m.deck_any_level() },
        ...TIERS.map((level, value) => ({ value, label: m.deck_levels({ level }) })),
      ]}
      value={filters.tier}
      onchange={(tier) => (filters.tier = tier)}
    />
  </div>
</div>

<style>
  .field {
    min-height: var(--tap);
  }
</style>
