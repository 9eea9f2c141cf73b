<script lang="ts">
  import { THEME_IDS, themeOf } from '$lib/games/duel/cards/themes';
  import { ABILITIES, abilitiesOf } from '$lib/games/duel/decks/abilities';
  import type { DuelOptions } from '$lib/games/duel/options';
  import { allowedCards } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import { isKeyboardInUse } from '$lib/ui/app/input-kind';
  import Select from '$lib/ui/kit/Select.svelte';
  import { THEME_WORDS } from '../card/theme-words';
  import { ABILITY_WORDS } from './ability-words';
  import type { Filters } from './filters';

  interface Props {
    options: DuelOptions;
    filters: Filters;
    onchange: (change: Partial<Filters>) => void;
  }
  /** Offers only what some card under these rules has. A tap does not focus the search, whose keys would hide the rest. */
  let { options, filters, onchange }: Props = $props();
  const TIERS = ['1–4', '5–6', '7+'];

  const allowed = $derived(allowedCards(options));
  const themes = $derived(new Set(allowed.map(themeOf)));
  const abilities = $derived(new Set(allowed.flatMap((card) => [...abilitiesOf(card)])));
</script>

<div class="col" {@attach (bar) => bar.scrollIntoView({ block: 'end' })}>
  <div class="row">
    <input
      class="field grow"
      type="search"
      aria-label={m.deck_search()}
      placeholder={m.deck_search_hint()}
      maxlength="60"
      bind:value={() => filters.query, (query) => onchange({ query })}
      {@attach (input) => void (isKeyboardInUse() && input.focus())}
    />
    <Select
      label={m.deck_level()}
      options={[
        { value: null, label: m.deck_any_level() },
        ...TIERS.map((level, value) => ({ value, label: m.deck_levels({ level }) })),
      ]}
      value={filters.tier}
      onchange={(tier) => onchange({ tier })}
    />
  </div>
  <div class="row">
    <Select
      label={m.deck_theme()}
      options={[
        { value: null, label: m.deck_any_theme() },
        ...THEME_IDS.flatMap((value) => (themes.has(value) ? { value, label: THEME_WORDS[value].label() } : [])),
        ...(themes.has(null) ? [{ value: 'none' as const, label: m.deck_no_theme() }] : []),
      ]}
      value={filters.theme}
      onchange={(theme) => onchange({ theme })}
    />
    {#if abilities.size > 1}
      <Select
        label={m.deck_ability()}
        options={[
          { value: null, label: m.deck_any_ability() },
          ...ABILITIES.flatMap((value) => (abilities.has(value) ? { value, label: ABILITY_WORDS[value]() } : [])),
        ]}
        value={filters.ability}
        onchange={(ability) => onchange({ ability })}
      />
    {/if}
  </div>
</div>

<style>
  .field {
    flex: 3 1 8rem;
    min-height: var(--tap);
  }
</style>
