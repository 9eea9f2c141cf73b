<script lang="ts">
  import '../duel.css';
  import { untrack } from 'svelte';
  import { allowedCards, poolCard } from '$lib/games/duel/pool';
  import { countCopies, type DeckList } from '$lib/games/duel/decks/deck';
  import type { Preset } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { playWith } from '../start';
  import CardGrid from './CardGrid.svelte';
  import DeckTools from './DeckTools.svelte';
  import DetailsSheet from './DetailsSheet.svelte';
  import FillUp from './FillUp.svelte';
  import FilterBar from './FilterBar.svelte';
  import { UNFILTERED, filterCards, tabOf, type Filters, type Tab } from './filters';
  import { deckName, isLegal, library, optionsOf, rulesNameOf, type BuiltDeck, type Deck } from './library.svelte';
  import PasteSheet from './PasteSheet.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import Summary from './Summary.svelte';

  /** `own` is the deck again if the player may change it. A starter or a shared deck can only be copied. */
  let { deck, own }: { deck: BuiltDeck; own?: Deck } = $props();
  const TABS: Record<Tab, () => string> = {
    deck: m.deck_in_deck,
    monster: m.deck_tab_monsters,
    spell: m.deck_tab_spells,
    trap: m.deck_tab_traps,
    extra: m.deck_tab_extra,
  };

  let filters: Filters = $state.raw({
    tab: untrack(() => (deck.cards.length > 0 ? 'deck' : 'monster')),
    ...UNFILTERED,
  });
  let searching = $state(false);
  let sheet: 'paste' | 'share' | 'details' | null = $state(null);
  /** A card whose last copy was just taken out stays in sight until the tab changes, so that it can be put back. */
  let removed: string[] = $state.raw([]);

  const options = $derived(optionsOf(deck));
  const counts = $derived(countCopies(deck.cards));
  const cards = $derived(filterCards(options, new Set([...deck.cards, ...removed]), filters));
  const stocked = $derived(new Set(allowedCards(options).map(tabOf)));
  const tabs = $derived((Object.keys(TABS) as Tab[]).filter((tab) => tab === 'deck' || stocked.has(tab)));
  const unknown = $derived(deck.cards.filter((id) => !poolCard(id)));

  function setCards(list: DeckList): void {
    if (own) void library.save({ ...own, cards: list });
  }

  function usePasted(list: DeckList, title: string | null, preset: Preset | null): void {
    if (!own) return;
    const rules = preset && preset !== own.preset ? { preset, house: undefined } : {};
    void library.save({ ...own, ...rules, cards: list, name: own.name || (title ?? '') });
    showDeck();
  }

  function setCount(id: string, count: number): void {
    if (count === 0) removed = [...removed, id];
    setCards([...deck.cards.filter((other) => other !== id), ...Array<string>(count).fill(id)]);
  }

  function useFilled(list: DeckList): void {
    setCards(list);
    showDeck();
  }

  /** While searching, a tab narrows what was found, and a second tap widens it again. */
  function show(tab: Tab): void {
    const tier = tab === 'spell' || tab === 'trap' ? null : filters.tier;
    filters = { ...filters, tier, tab: searching && filters.tab === tab ? null : tab };
    removed = [];
  }

  function showDeck(): void {
    searching = false;
    filters = { ...UNFILTERED, tab: 'deck' };
    removed = [];
  }

  function toggleSearch(): void {
    searching = !searching;
    filters = { ...UNFILTERED, tab: searching ? filters.tab : (filters.tab ?? 'deck') };
  }

  function testDuel(): Promise<void> {
    if (own) library.choose(own);
    return playWith(options, deck.cards, 1);
  }
</script>

<div class="duel-screen">
  <Page
    title={deckName(deck)}
    subtitle={(own ? m.deck_saved : m.deck_for)({ preset: rulesNameOf(deck) })}
    back="#/decks"
  >
    {#snippet corner()}
      <div class="corner">
        {#if own}<IconButton icon="sliders" label={m.deck_details()} onclick={() => (sheet = 'details')} />{/if}
        <IconButton icon="share" label={m.deck_share()} onclick={() => (sheet = 'share')} />
      </div>
    {/snippet}
    <div class="top col">
      <Summary {options} cards={deck.cards} />
      {#if own}
        <div class="tabs row">
          {#each tabs as tab (tab)}
            <button class="opt" aria-pressed={filters.tab === tab} onclick={() => show(tab)}>
              {TABS[tab]()}
            </button>
          {/each}
        </div>
      {/if}
    </div>
    {#if own && unknown.length > 0}
      <button class="btn sm" onclick={() => setCards(deck.cards.filter((id) => poolCard(id)))}>
        {m.deck_drop_unknown()}
      </button>
    {/if}
    {#if searching}
      <FilterBar {options} {filters} onchange={(change) => (filters = { ...filters, ...change, tab: null })} />
    {:else if own}
      <FillUp {options} cards={deck.cards} onchange={useFilled} />
    {:else}
      <DeckTools {options} cards={deck.cards} />
    {/if}
    <CardGrid {cards} {counts} oncount={own && setCount} />
    {#if cards.length === 0}<p class="muted mid">{m.deck_no_cards()}</p>{/if}
    {#snippet footer()}
      {#if own}
        <button class="btn search" aria-label={m.deck_filters()} aria-expanded={searching} onclick={toggleSearch}>
          <Icon name={searching ? 'close' : 'search'} />
        </button>
        <button class="btn" onclick={() => (sheet = 'paste')}>{m.deck_paste()}</button>
      {:else}
        <button class="btn grow" onclick={() => library.adopt(deck, true)}>{m.deck_save_copy()}</button>
      {/if}
      <button class="btn go grow" disabled={!isLegal(deck)} onclick={testDuel}>{m.deck_test()}</button>
    {/snippet}
  </Page>
  {#if sheet === 'share'}<ShareSheet {deck} onclose={() => (sheet = null)} />
  {:else if sheet === 'details' && own}<DetailsSheet deck={own} onclose={() => (sheet = null)} />
  {:else if sheet === 'paste'}
    <PasteSheet replaces={deck.cards.length > 0} onuse={usePasted} onclose={() => (sheet = null)} />
  {/if}
</div>

<style>
  .duel-screen {
    --page-width: 960px;
  }
  .corner {
    display: flex;
  }
  @media (min-height: 540px) {
    .top {
      position: sticky;
      z-index: 2;
      top: -4px;
      margin: -4px -6px -6px;
      padding: 2px 6px 6px;
      background: var(--ink-0);
    }
  }
  .tabs {
    flex-wrap: wrap;
    gap: 4px;
  }
  .tabs .opt {
    flex: auto;
    padding-inline: 2px;
    box-shadow: none;
    font-size: 0.8125rem;
  }
  .search {
    width: 50px;
    padding: 0;
  }
  .btn:not(.search) {
    padding-inline: var(--s3);
  }
</style>
